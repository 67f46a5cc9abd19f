import { setImmediate as nextTurn } from "node:timers/promises";

/** The usual batch, with the entities that it shares, still goes to the store in one trip. */
export const AT_ONCE = 600;

/** `Promise.all` over `map`, a part at a time, so that other requests get a turn during a large write. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    if (start > 0) await nextTurn();
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(map))));
  }
  return results;
}
