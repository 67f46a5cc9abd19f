import type { JsonObject } from "@erstwhile/ontology";
import type { Precision } from "../../time/moment.ts";
import { type Recorded, recorded, type Tables } from "../table.ts";

export type EpisodeSource = "TEXT" | "MESSAGE" | "JSON" | "FACTS";

export type EpisodeStatus = "QUEUED" | "PROCESSING" | "AWAITING_MODEL" | "DONE" | "FAILED" | "RETRACTED";

/** What a caller may say about an episode, besides its content. */
export interface EpisodeDetails {
  readonly name: string | null;
  readonly sourceDescription: string | null;
  readonly speaker: string | null;
  /** The speaker's part in a conversation, such as "user" or "assistant". */
  readonly role: string | null;
  readonly thread: string | null;
  readonly metadata: JsonObject;
  /** Added to the prompt, for this episode only. */
  readonly instructions: string | null;
  /** Entity types that are not to be extracted from it. */
  readonly excludedTypes: readonly string[];
}

/** What some calls to the model cost. */
interface Spent {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface EpisodeRow extends EpisodeDetails, Spent {
  readonly id: string;
  readonly key: string | null;
  /** A digest of what was sent, to tell a repeat of `key` from a conflict. */
  readonly fingerprint: string;
  readonly source: EpisodeSource;
  readonly content: string;
  readonly referenceTime: number;
  readonly referencePrecision: Precision;
  /** Minutes ahead of UTC in which `referenceTime` was written. */
  readonly referenceOffset: number;
  readonly status: EpisodeStatus;
  readonly error: string | null;
  /** The commit that stored it. */
  readonly recordedAt: number;
  /** The commit that first added its claims. */
  readonly appliedAt: number | null;
  readonly retractedAt: number | null;
  /** The last commit to change its status. Taking or giving up a lease is no commit. */
  readonly changedAt: number | null;
  /** When a worker may take it: after the wait before a retry, or when a lease runs out. Null outside the queue. */
  readonly dueAt: number | null;
  /** While it is PROCESSING, the token of the worker that took it. */
  readonly lease: string | null;
  /** How often a worker has taken it since it was last queued by a caller. */
  readonly attempts: number;
}

/** One reading of an episode by the model. */
export interface ExtractionRow {
  readonly episode: string;
  readonly recordedAt: number;
  readonly model: string;
  /** What the model answered, so that no refold pays for it again. */
  readonly output: unknown;
  /** What it proposed that was left out. */
  readonly setAside: readonly { readonly reason: string; readonly claim: JsonObject }[];
}

/** What the group has spent on one task. */
export interface UsageRow extends Spent {
  readonly task: string;
}

export interface ThreadRow {
  readonly name: string;
  /** The commit of its first episode. */
  readonly recordedAt: number;
}

/** The model's summary of the episodes that a thread had at `knownAt`, from its start up to one of them. */
export interface ThreadSummaryRow extends Recorded {
  readonly thread: string;
  readonly text: string;
  readonly knownAt: number;
  readonly throughTime: number;
  readonly throughEpisode: string;
}

export interface EpisodeRows {
  episodes: EpisodeRow;
  extractions: ExtractionRow;
  usage: UsageRow;
  threads: ThreadRow;
  threadSummaries: ThreadSummaryRow;
}

const spent = { calls: "number", inputTokens: "number", outputTokens: "number" } as const;

export const episodeTables = {
  episodes: {
    columns: {
      id: "text",
      key: "text?",
      fingerprint: "text",
      source: "text",
      referenceTime: "number",
      referencePrecision: "text",
      referenceOffset: "number",
      status: "text",
      error: "text?",
      recordedAt: "number",
      appliedAt: "number?",
      retractedAt: "number?",
      changedAt: "number?",
      dueAt: "number?",
      lease: "text?",
      attempts: "number",
      ...spent,
      name: "text?",
      sourceDescription: "text?",
      speaker: "text?",
      role: "text?",
      thread: "text?",
      metadata: "json",
      instructions: "text?",
      excludedTypes: "json",
      content: "text",
    },
    indexes: {
      key: ["id"],
      byKey: ["key"],
      byTime: ["referenceTime", "id"],
      byStatus: ["status", "referenceTime", "id"],
      byThread: ["thread", "referenceTime", "id"],
      byThreadArrival: ["thread", "recordedAt"],
      byChange: ["changedAt"],
      byDue: ["dueAt", "id"],
    },
    costlyToFetch: true,
  },
  extractions: {
    columns: { episode: "text", recordedAt: "number", model: "text", output: "json", setAside: "json" },
    indexes: { key: ["episode", "recordedAt"] },
    costlyToFetch: true,
  },
  usage: { columns: { task: "text", ...spent }, indexes: { key: ["task"] } },
  threads: { columns: { name: "text", recordedAt: "number" }, indexes: { key: ["name"] } },
  threadSummaries: {
    columns: {
      thread: "text",
      text: "text",
      knownAt: "number",
      throughTime: "number",
      throughEpisode: "text",
      ...recorded,
    },
    indexes: { key: ["thread", "recordedFrom"] },
  },
} as const satisfies Tables<EpisodeRows>;
