// LoCoMo (Maharana et al., ACL 2024): one group a conversation, and one message a turn.
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { AddEpisodeInput } from "../../packages/core/src/index.ts";

interface Turn {
  readonly speaker: string;
  readonly dia_id: string;
  readonly text: string;
  readonly blip_caption?: string;
}

interface Sample {
  readonly conversation: Record<string, unknown>;
  readonly qa: readonly { readonly question: string; readonly evidence?: readonly string[] }[];
}

export interface Conversation {
  readonly group: string;
  readonly episodes: Omit<AddEpisodeInput, "group">[];
  /** `evidence` has the keys of episodes. */
  readonly questions: { readonly question: string; readonly evidence: readonly string[] }[];
}

export async function readLocomo(path: string): Promise<Conversation[]> {
  const bytes = await readFile(path);
  const samples: Sample[] = JSON.parse((path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
  return samples.map(({ conversation, qa }, at) => {
    const sessions = Object.keys(conversation).filter((name) => /^session_\d+$/.test(name));
    const episodes = sessions.flatMap((session) => {
      const [time, date] = String(conversation[`${session}_date_time`]).split(" on ");
      const referenceTime = new Date(`${date} ${time} UTC`).toISOString();
      return (conversation[session] as Turn[]).map(({ speaker, dia_id: key, text, blip_caption: caption }) => {
        const content = `${speaker}: ${text}${caption ? ` [shares ${caption}]` : ""}`;
        return { key, source: "MESSAGE" as const, content, referenceTime };
      });
    });
    const keys = new Set(episodes.map(({ key }) => key));
    const questions = qa.map(({ question, evidence = [] }) => ({
      question,
      evidence: (evidence.join(" ").match(/D\d+:\d+/g) ?? []).filter((key) => keys.has(key)),
    }));
    return { group: `locomo-${at + 1}`, episodes, questions: questions.filter(({ evidence }) => evidence.length > 0) };
  });
}
