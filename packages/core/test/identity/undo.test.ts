import fc from "fast-check";
import { expect, test } from "vitest";
import { histories, NARROW, runs, toInput, WHOLE } from "../ledger/histories.ts";
import { openTestStore } from "../stores.ts";
import { Cast } from "./cast.ts";

const store = await openTestStore();
const PAIRS = [
  ["Ada", "Bo"],
  ["Bo", "Cy"],
  ["Di", "Cy"],
  ["Elm", "Fir"],
  ["Oak", "Fir"],
];

/** Episodes, with merges among them. The pairs make no cycle, so no merge can stand in for another. */
const steps = fc
  .tuple(histories(8, undefined, 2), fc.subarray(PAIRS, { minLength: 1 }), fc.infiniteStream(fc.noBias(fc.nat(99))))
  .map(([episodes, pairs, dice]) => {
    const all = episodes.map((episode) => ({ episode }));
    for (const pair of pairs) all.splice(all.length - (dice.next().value % Math.ceil(all.length / 2)), 0, { pair });
    return all;
  });

async function outcome(cast, knownAt) {
  const { facts, evidence } = await cast.everything(knownAt);
  return { cast: await cast.cast(knownAt), facts, evidence };
}

/** Returns what each step made. A merge is left out if it names someone who is not there yet. */
async function play(cast, all) {
  const made = new Map();
  for (const step of all) {
    if (step.episode) made.set(step, await cast.add(toInput(step.episode)));
    else if ((await cast.id(step.pair[0])) && (await cast.id(step.pair[1])))
      made.set(step, await cast.merge(...step.pair));
  }
  return made;
}

test("undoing any merge gives the facts of a history in which it was never made", async () => {
  await fc.assert(
    fc.asyncProperty(steps, fc.nat(), fc.constantFrom(WHOLE, NARROW), async (all, choice, options) => {
      const [cast, other] = [await Cast.open(store, options), await Cast.open(store)];
      const made = await play(cast, all);
      const merges = [...made.keys()].filter(({ pair }) => pair);
      fc.pre(merges.length > 0);
      const undone = merges[choice % merges.length];
      const [before, { knownAt }] = [await outcome(cast), await cast.engine.graph.view({ group: cast.group })];
      await cast.undo(made.get(undone));
      await play(
        other,
        all.filter((step) => step !== undone),
      );
      expect(await outcome(cast)).toEqual(await outcome(other));
      expect(await outcome(cast, knownAt)).toEqual(before);
    }),
    runs(30),
  );
});

test("retracting any episode gives the facts of a history in which it was never told", async () => {
  await fc.assert(
    fc.asyncProperty(histories(8), fc.nat(), fc.constantFrom(WHOLE, NARROW), async (episodes, choice, options) => {
      const [cast, other] = [await Cast.open(store, options), await Cast.open(store)];
      const all = episodes.map((episode) => ({ episode }));
      const made = await play(cast, all);
      const retracted = all[choice % all.length];
      const [before, { knownAt }] = [await outcome(cast), await cast.engine.graph.view({ group: cast.group })];
      await cast.retract(made.get(retracted));
      await play(
        other,
        all.filter((step) => step !== retracted),
      );
      expect(await outcome(cast)).toEqual(await outcome(other));
      expect(await outcome(cast, knownAt)).toEqual(before);
      for (const table of ["handles", "profiles", "statements"])
        expect((await cast.rows(table)).length).toBe((await other.rows(table)).length);
    }),
    runs(30),
  );
});
