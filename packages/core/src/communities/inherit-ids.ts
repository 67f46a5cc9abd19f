import { groupBy } from "../collections.ts";
import type { Cluster } from "./clusters.ts";

/** An earlier community's id goes to the cluster that took most of its members, the largest overlaps choosing first. */
export function inheritIds(
  clusters: readonly Cluster[],
  earlier: ReadonlyMap<string, string>,
  nextId: () => string,
): string[] {
  const overlaps = clusters.flatMap(({ members }, place) =>
    [...groupBy(members, (member) => earlier.get(member))].map(([id, shared]) => ({ place, id, size: shared.length })),
  );
  const ids = new Map<number, string>();
  const taken = new Set<string>();
  for (const { place, id } of overlaps.sort((a, b) => b.size - a.size)) {
    if (id === undefined || taken.has(id) || ids.has(place)) continue;
    ids.set(place, id);
    taken.add(id);
  }
  return clusters.map((_, place) => ids.get(place) ?? nextId());
}
