import fc from "fast-check";
import { expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { histories, NARROW, runs, toInput, WHOLE } from "./histories.ts";
import { holding, MOMENTS, reference } from "./reference.ts";
import { Story } from "./story.ts";

const store = await openTestStore();

const withOrder = (most) =>
  histories(most).chain((episodes) =>
    fc.tuple(fc.constant(episodes), fc.shuffledSubarray(episodes, { minLength: episodes.length })),
  );

test("any order of arrival gives the same facts, evidence and decisions", async () => {
  await fc.assert(
    fc.asyncProperty(withOrder(8), async (orders) => {
      const results = [];
      for (const episodes of orders) {
        const story = await Story.open(store);
        for (const episode of episodes) await story.add(toInput(episode));
        results.push(await story.everything());
      }
      expect(results[1]).toEqual(results[0]);
    }),
    runs(60),
  );
});

test("folding a window gives what folding everything from nothing does, after every write", async () => {
  await fc.assert(
    fc.asyncProperty(histories(16), fc.infiniteStream(fc.noBias(fc.nat(99))), async (episodes, dice) => {
      const stories = [await Story.open(store, WHOLE), await Story.open(store, NARROW)];
      for (const episode of episodes) {
        const [action, choice] = [dice.next().value, dice.next().value];
        const results = [];
        for (const story of stories) {
          await story.add(toInput(episode));
          const lines = await story.timeline();
          if (action < 10 && lines.length > 0 && new Set(lines).size === lines.length) {
            const { id } = (await story.facts()).find(({ line }) => line === lines[choice % lines.length]);
            await story.engine.retractFact({ group: story.group, id });
          }
          results.push(await story.everything());
        }
        expect(results[1]).toEqual(results[0]);
      }
    }),
    runs(100),
  );
});

test("no later write changes what was known", async () => {
  await fc.assert(
    fc.asyncProperty(histories(8), fc.constantFrom(WHOLE, NARROW), async (episodes, options) => {
      const story = await Story.open(store, options);
      const known = new Map();
      for (const episode of episodes) {
        const { recordedAt } = await story.add(toInput(episode));
        known.set(recordedAt, await story.everything());
      }
      expect(known.size).toBe(episodes.length);
      for (const [recordedAt, then] of known) expect(await story.everything(recordedAt)).toEqual(then);
    }),
    runs(40),
  );
});

test("at every moment, what holds is what the rules say word for word", async () => {
  await fc.assert(
    fc.asyncProperty(histories(14), async (episodes) => {
      fc.pre(!episodes[0].lines[0].includes("VISITED"));
      const story = await Story.open(store);
      for (const episode of episodes) await story.add(toInput(episode));
      expect(await holding(story)).toEqual(MOMENTS.map(reference(episodes)));
    }),
    runs(150),
  );
});
