import { ErstwhileError, quoted } from "../errors.ts";
import type { Commit } from "../ingest/inputs.ts";
import { markRetracted } from "./episodes.ts";
import type { Ledger } from "./ledger.ts";
import { unrecord } from "./unrecord.ts";

export interface RetractEpisodeInput {
  readonly group: string;
  readonly id: string;
}

/** Says that an episode should never have been believed. Doing so twice changes nothing. */
export function retractEpisode({ group, id }: RetractEpisodeInput, ledger: Ledger): Promise<Commit> {
  return ledger.write(group, async (workshop) => {
    const { draft } = workshop;
    const [episode] = await draft.find("episodes", { index: "key", where: { id } });
    if (!episode) throw new ErstwhileError("NOT_FOUND", `This group has no episode with the id ${quoted(id)}.`);
    if (episode.retractedAt !== null) return { result: { recordedAt: episode.retractedAt } };
    markRetracted(episode, draft);
    await unrecord(id, workshop);
    return { result: { recordedAt: draft.recordedAt }, commit: { kind: "RETRACT_EPISODE", about: id } };
  });
}
