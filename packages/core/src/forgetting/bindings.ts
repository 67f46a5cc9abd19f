import { groupBy } from "../collections.ts";
import type { Rivalry } from "../fold/rivalry.ts";
import type { Draft } from "../ledger/draft.ts";
import { type BoundClaim, bind } from "../refold/bound-claim.ts";
import type { ClaimRow, MentionRow, Recorded } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { among } from "./history.ts";

/** What a claim said while its mentions belonged to certain entities. */
export interface Binding extends BoundClaim, Recorded {
  readonly ends: readonly MentionRow[];
}

export function mentionsIn({ subjectMention, objectMention }: ClaimRow): string[] {
  return objectMention === null ? [subjectMention] : [subjectMention, objectMention];
}

/** Every binding that these claims have had, through all merges and splits, until they were retracted. */
export async function bindingsOf(claims: readonly ClaimRow[], draft: Draft, rivalry: Rivalry): Promise<Binding[]> {
  const rows = await draft.find("mentions", { index: "key", where: { id: among(claims.flatMap(mentionsIn)) } });
  const versions = groupBy(rows, ({ id }) => id);
  return claims.flatMap((claim) => {
    const objects = claim.objectMention === null ? [null] : (versions.get(claim.objectMention) ?? []);
    return (versions.get(claim.subjectMention) ?? []).flatMap((subject) =>
      objects.flatMap((object) => {
        const ends = object ? [subject, object] : [subject];
        const recordedFrom = Math.max(claim.recordedAt, ...ends.map((end) => end.recordedFrom));
        const recordedTo = Math.min(claim.retractedAt ?? FOREVER, ...ends.map((end) => end.recordedTo));
        if (recordedFrom >= recordedTo) return [];
        return [{ ...bind({ ...claim, retractedAt: null }, subject, object, rivalry), ends, recordedFrom, recordedTo }];
      }),
    );
  });
}
