import { present } from "../collections.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { FOREVER } from "../time/moment.ts";
import type { Clusters } from "./clusters.ts";
import { nameHandle } from "./handles.ts";
import { stillMerges } from "./match/matches.ts";
import { bars, joins, type Merge } from "./merge-decision.ts";
import { partyOf } from "./party.ts";
import { mentionCount } from "./profile.ts";
import { holds } from "./tally.ts";

/**
 * Joins the origins afresh once something has been taken away. What people have joined stands. An automatic merge is
 * weighed again if it came later and may have rested on what is gone.
 */
export async function replay(clusters: Clusters, workshop: Workshop): Promise<void> {
  if (clusters.doubts.size === 0) return;
  const links = [...clusters.decisions.values()].filter(joins);
  clusters.scatter();
  for (const link of links) if (link.review !== null) clusters.unite(link.leftOrigin, link.rightOrigin);

  const automatic = links.filter(({ review }) => review === null);
  automatic.sort((a, b) => a.recordedFrom - b.recordedFrom || a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  for (const link of automatic) {
    const { leftOrigin: left, rightOrigin: right, recordedFrom } = link;
    if (clusters.together(left, right)) continue;
    const shaken = [left, right].some((end) =>
      clusters.of(end).some((origin) => (clusters.doubts.get(origin) ?? FOREVER) <= recordedFrom),
    );
    const stands = !clusters.between(left, right).some(bars) && (!shaken || (await follows(link, clusters, workshop)));
    if (stands) clusters.unite(left, right);
    else clusters.withdraw(link);
  }
  clusters.doubts.clear();
}

async function follows(link: Merge, clusters: Clusters, workshop: Workshop): Promise<boolean> {
  const [left, right] = [clusters.profileOf(link.leftOrigin), clusters.profileOf(link.rightOrigin)];
  if (mentionCount(left.origins) === 0 || mentionCount(right.origins) === 0) return false;
  if (link.rule !== "NAME") return stillMerges(partyOf(left), partyOf(right), workshop);

  const [name = ""] = present(clusters.origins.get(right.id)).spellings[0] ?? [];
  const handle = nameHandle(right.type, name);
  return present(clusters.homes.get(right.id))
    .origins.filter(({ id }) => id < right.id && holds(present(clusters.origins.get(id)).handles, handle))
    .every(({ id }) => clusters.together(id, left.id));
}
