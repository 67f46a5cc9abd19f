// Rule 4: an undated claim yields to later news that it did not hold when it was stated.
import { groupBy, onwards } from "../collections.ts";
import type { Pass } from "./pass.ts";
import type { Rivalry } from "./rivalry.ts";
import { Slots } from "./slots.ts";
import type { StatedEnd } from "./spans.ts";
import { compareStatements, type Statement } from "./statement.ts";

/** When a stale sighting had stopped being true, and the statement that says so. */
export interface News extends StatedEnd {
  readonly fromRival: boolean;
}

/** `sightings` and the result are in date order, and `dated` is the pass over the dated statements alone. */
export function staleSightings(sightings: readonly Statement[], dated: Pass, rivalry: Rivalry): Map<Statement, News> {
  const stale = new Map<Statement, News>();
  if (sightings.length === 0) return stale;
  const confirmed = new Set<Statement>();
  const slots = new Slots(sightings, rivalry);
  for (const { claim, from, until } of dated.pieces) {
    for (const list of slots.around(claim)) {
      for (const sighting of onwards(list, from)) {
        if (sighting.at >= until.end) break;
        if (sighting.triple === claim.triple) confirmed.add(sighting);
        if (claim.stated <= sighting.stated || !rivalry.areRivals(claim, sighting)) continue;
        const known = stale.get(sighting);
        if (known && compareStatements(known.by, claim) > 0) continue;
        stale.set(sighting, { at: claim.at, precision: claim.atPrecision, by: claim, fromRival: true });
      }
    }
  }

  for (const [triple, own] of groupBy(sightings, (sighting) => sighting.triple)) {
    const ends = dated.histories.get(triple)?.ends ?? [];
    let latest: StatedEnd | undefined;
    let next = 0;
    for (const sighting of own) {
      for (let end = ends[next]; end && end.at <= sighting.at; end = ends[++next]) {
        if (!latest || end.by.stated >= latest.by.stated) latest = end;
      }
      if (latest && latest.by.stated > sighting.stated && !confirmed.has(sighting)) {
        stale.set(sighting, { ...latest, fromRival: false });
      }
    }
  }
  return new Map([...stale].sort(([a], [b]) => compareStatements(a, b)));
}
