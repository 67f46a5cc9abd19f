import { setImmediate as nextTurn } from "node:timers/promises";
import { chunks, groupBy, present } from "../collections.ts";
import { AT_ONCE, mapInTurns } from "../in-turns.ts";
import { saveDecisions } from "./decisions.ts";
import { type ClaimChanges, type Edit, editsOf, touch } from "./edit.ts";
import type { Bench } from "./load.ts";
import { foldWhole, type Survey, survey } from "./region.ts";
import { type Saved, saveRegion } from "./save.ts";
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
  let surveys: Survey[] = [];
  // Stored statements can join two batches that the edits alone did not. Those are surveyed again, as one.
  while (batches.length > 0) {
    const fresh = await mapInTurns(batches, (batch) => survey(batch, verdicts, bench));
    const sets = connected([...surveys, ...fresh], ({ arena }) => arena.keys());
    surveys = sets.filter((set) => set.length === 1).flat();
    batches = sets.filter((set) => set.length > 1).map((set) => set.flatMap((one): Edit[] => [...one.edits.values()]));
  }

  const windowed = surveys.filter(({ region }) => region);
  const saved: Saved[] = await mapInTurns(windowed, ({ region }) => saveRegion(present(region), bench));
  const small = surveys.filter(({ region }) => !region);
  for (const [turn, parts] of chunks(small, AT_ONCE).entries()) {
    if (turn > 0) await nextTurn();
    const kinds = [...groupBy(parts, isOfAttribute).values()];
    saved.push(...(await mapInTurns(kinds, async (kind) => saveRegion(await foldWhole(kind, verdicts, bench), bench))));
  }
  await saveDecisions(saved, verdicts, draft);
}

function isOfAttribute({ edits }: Survey): boolean {
  return edits.values().next().value?.target.object === null;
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
