// Stores that share a database share nothing else, just as two processes do.
import { expect, test } from "vitest";
import { FOREVER } from "../../src/time/moment.ts";
import { freshGroup, openTestStore } from "../stores.ts";

const [one, other] = [await openTestStore(), await openTestStore()];
const everything = { index: "key", where: {} };

test("their writes take turns, and each sees the other's", async () => {
  const group = freshGroup();
  const increment = async (transaction) => {
    const [[row]] = await transaction.find("aliases", [everything]);
    const aliases = [
      { entity: "x", name: "a", normalName: "a", recordedFrom: 0, recordedTo: (row?.recordedTo ?? 0) + 1 },
    ];
    await transaction.apply(row ? { update: { aliases } } : { insert: { aliases } });
  };
  await Promise.all([one, other].flatMap((store) => Array.from({ length: 20 }, () => store.write(group, increment))));
  for (const store of [one, other])
    expect((await store.read(group).find("aliases", [everything]))[0][0].recordedTo).toBe(40);
});

test("a reader sees all of a commit or none, even of rows that move in an index", async () => {
  const [group, SIZE, COMMITS] = [freshGroup(), 400, 25];
  const rowsAt = (recordedFrom, recordedTo) =>
    Array.from({ length: SIZE }, (_, n) => ({
      ...{ id: `${n}`, subject: "s", relation: "r", value: n, since: 0, recordedFrom, recordedTo },
      ...{ validFrom: 0, validFromPrecision: null, validFromInferred: false, validTo: FOREVER, validToPrecision: null },
    }));
  const commit = (at) =>
    one.write(group, (transaction) =>
      transaction.apply({
        update: { values: at > 1 ? rowsAt(at - 1, at) : [] },
        insert: { commits: [{ recordedAt: at, kind: "ADD_FACTS", about: "" }], values: rowsAt(at, FOREVER) },
      }),
    );
  await commit(1);
  const counts = new Set();
  const watch = async () => {
    for (let knownAt = 0; knownAt < COMMITS; ) {
      const order = { by: ["recordedAt"], descending: true };
      [[{ recordedAt: knownAt }]] = await other.read(group).find("commits", [{ ...everything, order, limit: 1 }]);
      const where = { subject: "s", relation: "r", recordedFrom: { lte: knownAt }, recordedTo: { gt: knownAt } };
      counts.add(...(await other.read(group).count("values", [{ index: "bySubject", where }])));
    }
  };
  const watching = Promise.all([watch(), watch(), watch()]);
  for (let at = 2; at <= COMMITS; at++) await commit(at);
  await watching;
  expect([...counts]).toEqual([SIZE]);
});
