import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSqliteStore } from "../src/store/sqlite/sqlite-store.ts";
import { scratchPath } from "./stores.ts";

const ALL = [{ index: "key", where: {} }] as const;
const threads = (count: number) => Array.from({ length: count }, (_, n) => ({ name: `t${n}`, recordedAt: n }));

async function open(path = scratchPath()) {
  const store = await openSqliteStore(path);
  onTestFinished(() => store.close());
  return store;
}

/** Each look at the clock takes a millisecond, so that pauses do not depend on the machine. */
function slowClock() {
  let time = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => ++time);
  onTestFinished(() => clock.mockRestore());
}

test("a long write lets readers in, hides its rows from them, and keeps its own calls in order", async () => {
  const store = await open();
  await store.write("g", (transaction) =>
    transaction.apply({ insert: { threads: [{ name: "first", recordedAt: 0 }] } }),
  );
  slowClock();
  const seen: number[] = [];
  const reading = nextTurn().then(async () => seen.push(...(await store.read("g").count("threads", ALL))));
  await store.write("g", async (transaction) => {
    const calls = [transaction.apply({ insert: { threads: threads(500) } }), transaction.count("threads", ALL)];
    seen.push(...(await Promise.all(calls))[1]);
  });
  await reading;
  expect(seen).toEqual([1, 501]);
});

test("a long batch of reads pauses, and answers each query", async () => {
  const store = await open();
  const rows = threads(100);
  await store.write("g", (transaction) => transaction.apply({ insert: { threads: rows } }));
  await nextTurn();
  slowClock();
  const other = vi.fn();
  setImmediate(other);
  const found = await store.read("g").find(
    "threads",
    rows.map(({ name }) => ({ index: "key", where: { name } })),
  );
  expect(other).toHaveBeenCalled();
  expect(found.flat()).toEqual(rows);
});

test("a write that waits for another connection leaves the event loop free", async () => {
  const path = scratchPath();
  const [one, other] = [await open(path), await open(path)];
  const first = one.write("g", async (transaction) => {
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    await transaction.apply({ insert: { threads: threads(3) } });
  });
  await nextTurn();
  expect(await other.write("g", (transaction) => transaction.count("threads", ALL))).toEqual([3]);
  await first;
});
