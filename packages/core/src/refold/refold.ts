import { groupBy, present } from "../collections.ts";
import { mapInTurns } from "../in-turns.ts";
import { saveDecisions } from "./decisions.ts";
import { type ClaimChanges, type Edit, editsOf, touch } from "./edit.ts";
import type { Bench } from "./load.ts";
import { foldRegion, type Region } from "./region.ts";
import { saveRegion } from "./save.ts";
import { Verdicts } from "./verdicts.ts";

/**
 * The one way that facts change: some claims come or go, and the slots that they touch are folded again. It records new
 * versions, evidence and decisions in the draft. The claims' own rows are the caller's to write, in the same flush.
 */
export async function refold(changes: ClaimChanges, bench: Bench): Promise<void> {
  const { draft } = bench;
  const verdicts = new Verdicts(draft);
  const changed = await editsOf(changes, draft, bench.rivalry);
  const edits = await touch(changed, [...(changes.touched ?? []), ...(await verdicts.follow(changed))], draft);
  let batches = connected(edits, ({ target }) => bench.rivalry.arenaOf(target).keys());
  let regions: Region[] = [];
  // Stored statements can join two regions that the edits alone did not. Those are folded again, as one.
  while (batches.length > 0) {
    const folded = await mapInTurns(batches, (batch) => foldRegion(batch, verdicts, bench));
    const sets = connected([...regions, ...folded], ({ arena }) => arena.keys());
    regions = sets.flatMap((set) => (set.length === 1 ? set : []));
    batches = sets
      .filter((set) => set.length > 1)
      .map((set) => set.flatMap((region): Edit[] => [...region.edits.values()]));
  }
  await saveDecisions(await mapInTurns(regions, (region) => saveRegion(region, bench)), verdicts, draft);
}

/** Gathers the items that share a slot, directly or through others. */
function connected<Item>(items: readonly Item[], slotsOf: (item: Item) => Iterable<string>): Item[][] {
  const parents = items.map((_, position) => position);
  const rootOf = (position: number): number => {
    let root = position;
    for (let parent = present(parents[root]); parent !== root; parent = present(parents[root])) {
      parents[root] = present(parents[parent]);
      root = parent;
    }
    return root;
  };
  const owners = new Map<string, number>();
  for (const [position, item] of items.entries()) {
    for (const slot of slotsOf(item)) {
      const owner = owners.get(slot);
      if (owner === undefined) owners.set(slot, position);
      else parents[rootOf(position)] = rootOf(owner);
    }
  }
  return [...groupBy(items.keys(), rootOf).values()].map((positions) =>
    positions.map((position) => present(items[position])),
  );
}
