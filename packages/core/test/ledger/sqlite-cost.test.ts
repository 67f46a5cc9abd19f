// The cost of a write is counted in rows read and written, which depends on neither the machine nor the store.
import { expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { claim, Story } from "./story.ts";

const store = await openTestStore();
const SIZE = 600;
const day = (n) => new Date(Date.UTC(1950, 0, 1 + n)).toISOString().slice(0, 10);

function counting(tally) {
  const count = (transaction) => ({
    count: (...call) => transaction.count(...call),
    async find(...call) {
      const lists = await transaction.find(...call);
      tally.rows += lists.flat().length;
      return lists;
    },
    apply(changes) {
      tally.rows += Object.values(changes).flatMap(Object.values).flat().length;
      return transaction.apply(changes);
    },
  });
  return {
    read: (group) => store.read(group),
    write: (group, work) => store.write(group, (transaction) => work(count(transaction))),
  };
}

const said = (referenceTime, ...lines) => ({ referenceTime, facts: lines.map(claim) });
const ada = (n, more) => ({ referenceTime: day(n), entities: [{ type: "Person", name: "Ada", key: "1", ...more }] });

// Each gives the nth episode. Even ones fill the slot; an odd one is new, wherever it falls.
const slots = {
  "dated rivals": (n) => said("2020", `Ada WORKS_AT Firm${n} ${day(n)}..`),
  "undated rivals": (n) => said(day(n), `Ada WORKS_AT Firm${n % 7}`),
  "one to one": (n) => said("2020", `Ada HOLDS Seat${n} ${day(n)}..`),
  "touching intervals": (n) => said("2020", `Ada MEMBER_OF Elm ${day(n)}..${day(n + 2)}`),
  "a dated fact restated": (n) => said(day(n), "Ada WORKS_AT Elm 1949.."),
  "an undated fact restated": (n) => said(day(n), n === 0 ? "Ada WORKS_AT Elm 1949.. role=cook" : "Ada WORKS_AT Elm"),
  "an event restated": (n) => said(day(n), "Ada VISITED Elm 1949.."),
  "an attribute restated": (n) => ada(n, { attributes: { occupation: "cook" } }),
  "an attribute changing": (n) => ada(n, { attributes: { occupation: `job ${n}` } }),
};
const endings = {
  "joining and leaving": (n) =>
    said(day(n * 2 + 1), `Ada MEMBER_OF Elm ${day(n * 2)}..`, `Ada MEMBER_OF Elm ..${day(n * 2 + 1)}`),
  "a fact restated after it once ended": (n) =>
    said(day(n), n === 2 ? `Ada WORKS_AT Elm ..${day(2)}` : "Ada WORKS_AT Elm"),
};

test.each(Object.entries({ ...slots, ...endings }))(
  "a write costs the same in a long slot: %s",
  async (name, episode) => {
    const tally = { rows: 0 };
    const story = await Story.open(counting(tally));
    for (let n = 0; n < SIZE; n++) await story.add(episode(n * 2));
    for (const n of name in slots ? [SIZE * 2, SIZE + 1] : [SIZE * 2]) {
      tally.rows = 0;
      await story.add(episode(n));
      expect(tally.rows).toBeGreaterThan(3);
      expect(tally.rows).toBeLessThan(150);
    }
  },
);
