import { badInput, ErstwhileError } from "../errors.ts";
import { digest } from "../ids.ts";
import { readCursor, writeCursor } from "./cursor.ts";
import { type List, take } from "./list.ts";
import type { PageRequest } from "./requests.ts";
import type { Page } from "./results.ts";
import type { View } from "./view.ts";

const DEFAULT_SIZE = 50;
const MAX_SIZE = 500;

export function sizeOf(first: number | null | undefined, least = 0): number {
  return bounded("first", first ?? DEFAULT_SIZE, least, MAX_SIZE);
}

export function bounded(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least) {
    throw badInput(`"${name}" is ${value}, but must be a whole number from ${least} to ${most}.`);
  }
  if (value > most) throw new ErstwhileError("LIMIT_EXCEEDED", `"${name}" is ${value}, but can be at most ${most}.`);
  return value;
}

/** `identity` is all that tells this list from the group's others, apart from the clocks. */
export async function readPage<Node>(
  request: PageRequest,
  identity: readonly unknown[],
  listAt: (view: View) => List<Node> | Promise<List<Node>>,
): Promise<Page<Node>> {
  const size = sizeOf(request.first);
  let name: string | undefined;
  const listName = (): string => {
    name ??= digest([request.view.group, identity]);
    return name;
  };
  const start = request.after == null ? undefined : readCursor(listName(), request.after);
  const view = start ? request.view.pinned(start.snapshot) : request.view;
  const list = await listAt(view);
  const { items, more } = await take(list, size, start?.position);
  return {
    view,
    nodes: await Promise.all(items.map((item) => item.node())),
    hasNextPage: more,
    cursor: (index) => (items[index] ? writeCursor(listName(), view, items[index]) : null),
    count: async () => (start || more ? list.count() : items.length),
  };
}
