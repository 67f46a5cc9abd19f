import fc from "fast-check";
import { expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { CONTESTED, histories, NARROW, runs, toInput, WHOLE } from "./histories.ts";
import { holding, MOMENTS, reference, tripleOf } from "./reference.ts";
import { Story } from "./story.ts";

const store = await openTestStore();
const contested = (most) => histories(most, [...CONTESTED, CONTESTED[0], CONTESTED[0]], 2);
const dice = fc.infiniteStream(fc.noBias(fc.nat(99)));
const VERDICTS = ["REJECT", "REJECT", "APPROVE", "UNSURE", "OLD_NEVER_TRUE", "NEW_IS_WRONG", "ENDED_ON_DATE"];

/** The invalidations that match, in an order that does not depend on ids. Look-alikes are left out. */
async function invalidations(story, matches) {
  const [decisions, claims, mentions] = await Promise.all(
    ["decisions", "claims", "mentions"].map((table) => story.rows(table)),
  );
  const nameOf = (id) => mentions.find((mention) => mention.id === id).name;
  const sideOf = (id) => {
    const { subjectMention, relation, objectMention, attributes } = claims.find((row) => row.id === id);
    return [tripleOf([nameOf(subjectMention), relation, nameOf(objectMention)]), attributes];
  };
  const all = decisions
    .filter((row) => row.kind === "INVALIDATION" && matches(row))
    .map((row) => {
      const sides = [row.loserClaim, row.winnerClaim].map(sideOf);
      return { ...row, triples: sides.map(([triple]) => triple), key: JSON.stringify([row.at, row.status, sides]) };
    });
  return all.filter((a) => all.every((b) => a === b || a.key !== b.key)).sort((a, b) => (a.key < b.key ? -1 : 1));
}
const isOpen = ({ status }) => status === "APPLIED" || status === "PENDING";
const isJudged = ({ status }) => status === "APPROVED" || status === "REJECTED";
const pick = (list, roll) => list[roll % list.length];

/** Gives a verdict on one of the open decisions, unless there is none or the date is impossible. */
async function judgeOne(story, [which, what, when]) {
  const decision = pick(await invalidations(story, isOpen), which);
  const verdict = pick(VERDICTS, what);
  const validTo = verdict === "ENDED_ON_DATE" ? String(2000 + (when % 14)) : null;
  return (
    decision &&
    story.review(decision, verdict, { validTo }).catch((error) => {
      if (error.code !== "BAD_USER_INPUT") throw error;
    })
  );
}

/** A stated end carries the time of its commit, so stories that are compared need the same clock. */
const open = (options) => Story.open(store, { ...options, now: () => Date.UTC(2050, 0) });

test("with verdicts and undos, a window gives what the whole fold does, and the past stays as it was", async () => {
  await fc.assert(
    fc.asyncProperty(contested(12), dice, async (episodes, rolls) => {
      const stories = [await open(WHOLE), await open(NARROW)];
      const known = new Map();
      for (const episode of episodes) {
        const [action, ...choices] = Array.from({ length: 4 }, () => rolls.next().value);
        const results = [];
        for (const story of stories) {
          await story.add(toInput(episode));
          if (action < 50) await judgeOne(story, choices);
          else if (action < 75) {
            const undoable = action < 70 ? isJudged : ({ status }) => status === "APPLIED";
            const decision = pick(await invalidations(story, undoable), choices[0]);
            if (decision) await story.undo(decision);
          }
          results.push(await story.everything());
        }
        // A judged decision names the facts that it was about, whose ids a window may reuse differently.
        const live = ({ decisions, ...rest }) => ({
          ...rest,
          decisions: decisions.map((line) => line.replace(/(.*(REJECTED|UNDONE|MOOT|TIE \| APPROVED).*)\|.*/, "$1")),
        });
        expect(live(results[1])).toEqual(live(results[0]));
        known.set((await stories[1].engine.graph.view({ group: stories[1].group })).knownAt, results[1]);
      }
      for (const [knownAt, then] of known) expect(await stories[1].everything(knownAt)).toEqual(then);
    }),
    runs(25),
  );
});

test("undoing every verdict, in any order, gives the graph of a history in which none was given", async () => {
  await fc.assert(
    fc.asyncProperty(contested(8), dice, fc.constantFrom(WHOLE, NARROW), async (episodes, rolls, options) => {
      const [story, plain] = [await open(options), await open(WHOLE)];
      for (const episode of episodes) {
        for (const one of [story, plain]) await one.add(toInput(episode));
        await judgeOne(
          story,
          Array.from({ length: 3 }, () => rolls.next().value),
        );
      }
      for (
        let left = (await story.decisions()).filter(isJudged);
        left.length > 0;
        left = (await story.decisions()).filter(isJudged)
      ) {
        await story.undo(
          pick(
            left.sort((a, b) => a.review.at - b.review.at),
            rolls.next().value,
          ),
        );
      }
      const { decisions, ...graph } = await story.everything();
      expect({ ...graph, decisions: decisions.filter((line) => !line.includes("UNDONE")) }).toEqual(
        await plain.everything(),
      );
    }),
    runs(25),
  );
});

test("what holds is what the rules say, given the rejections that were not undone", async () => {
  await fc.assert(
    fc.asyncProperty(contested(10), dice, fc.constantFrom(WHOLE, NARROW), async (episodes, rolls, options) => {
      const story = await open(options);
      const rejected = [];
      for (const episode of episodes) {
        await story.add(toInput(episode));
        const candidates = (await invalidations(story, isOpen)).filter(({ triples: [a, b] }) => a !== b);
        const decision = pick(candidates, rolls.next().value);
        if (decision) rejected.push({ ...(await story.review(decision, "REJECT")), triples: decision.triples });
      }
      for (const decision of rejected.splice(rolls.next().value % (rejected.length + 1), 1)) await story.undo(decision);
      const truces = rejected.map(({ triples }) => triples);
      expect(await holding(story)).toEqual(MOMENTS.map(reference(episodes, truces)));
    }),
    runs(40),
  );
});
