export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const lists = new Map<Key, Value[]>();
  for (const value of values) append(lists, keyOf(value), value);
  return lists;
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** The items of a list sorted by `at`, from the first that is at or after `from`. */
export function* onwards<Item extends { readonly at: number }>(items: readonly Item[], from: number): Generator<Item> {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Item).at < from) low = middle + 1;
    else high = middle;
  }
  for (; low < items.length; low++) yield items[low] as Item;
}

/** A value that the code's own invariants say is there. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("A value that must exist is missing.");
  return value;
}
