import type { Draft } from "../ledger/draft.ts";
import { FOREVER } from "../time/moment.ts";
import type { Clusters } from "./clusters.ts";
import { bars, type Merge } from "./merge-decision.ts";
import { loadProfiles, type Profile } from "./profile.ts";

/**
 * Records the decisions that changed. A decision goes with the last mention of either side. A question leaves the queue
 * while other decisions answer it or ask the same, and comes back if they are undone.
 */
export async function saveMerges(
  clusters: Clusters,
  entities: ReadonlyMap<string, Profile>,
  draft: Draft,
): Promise<void> {
  const decisions = [...clusters.decisions.values()];
  const ends = decisions.flatMap(({ leftOrigin, rightOrigin }) => [leftOrigin, rightOrigin]);
  const outside = await loadProfiles(
    ends.filter((origin) => !clusters.origins.has(origin)),
    draft,
  );
  const sidesOf = ({ leftOrigin, rightOrigin }: Merge): Profile[] =>
    [leftOrigin, rightOrigin].flatMap((origin) => entities.get(origin) ?? outside.get(origin) ?? []);
  const pairOf = (decision: Merge): string =>
    sidesOf(decision)
      .map(({ id }) => id)
      .sort()
      .join(" ");
  const settled = new Set(decisions.filter(bars).map(pairOf));
  const currentOf = (id: string): Merge | undefined =>
    clusters.versions.get(id)?.find(({ recordedTo }) => recordedTo === FOREVER);

  const isLive = (decision: Merge): boolean => {
    const [left, right] = sidesOf(decision);
    if (!left || !right) return false;
    if (decision.status !== "PENDING") return true;
    if (left.id === right.id || left.type !== right.type || settled.has(pairOf(decision))) return false;
    settled.add(pairOf(decision));
    return true;
  };
  // Of two questions about one pair, the one that a reviewer has just put back, or may have on screen, stays.
  const standing = (decision: Merge): number =>
    decision.review?.at === draft.recordedAt ? 2 : Number(currentOf(decision.id) !== undefined);
  const live = new Map(
    decisions
      .sort((a, b) => standing(b) - standing(a))
      .filter(isLive)
      .map((decision) => [decision.id, decision]),
  );

  for (const id of new Set([...clusters.versions.keys(), ...live.keys()])) {
    const [stored, wanted] = [currentOf(id), live.get(id)];
    if (stored === wanted) continue;
    if (stored) draft.close("decisions", stored);
    if (wanted) draft.insert("decisions", { ...wanted, ...draft.recorded });
  }
}
