import { setImmediate } from "node:timers/promises";
import { factList } from "../graph/fact-list.ts";
import { type List, type Position, take } from "../graph/list.ts";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";

/** The rows that a build reads or writes before it lets other work have a turn. */
export const SLICE = 1000;

/** Two entities, by their places in `Network.entities`, and the valid facts between them. */
export interface Tie {
  readonly one: number;
  readonly other: number;
  weight: number;
  /** The one that started last. */
  readonly fact: string;
}

export interface Network {
  readonly entities: readonly string[];
  readonly ties: readonly Tie[];
}

const MOST_ENTITIES = 2 ** 26;

/** The facts that are valid at the view, without their directions. The same facts always come in the same order. */
export async function readNetwork(source: Source, view: View, signal: AbortSignal): Promise<Network> {
  const places = new Map<string, number>();
  const placeOf = (id: string): number => places.get(id) ?? places.set(id, places.size).size - 1;
  const ties = new Map<number, Tie>();
  for await (const facts of slices(factList(source, view, {}), signal)) {
    for (const { id, subject, object } of facts) {
      if (subject === object) continue;
      const [one, other] = [placeOf(subject), placeOf(object)];
      const key = Math.min(one, other) * MOST_ENTITIES + Math.max(one, other);
      const tie = ties.get(key);
      if (tie) tie.weight++;
      else ties.set(key, { one, other, weight: 1, fact: id });
    }
  }
  return { entities: [...places.keys()], ties: [...ties.values()] };
}

export async function* slices<Node>(list: List<Node>, signal: AbortSignal): AsyncGenerator<Node[]> {
  for (let after: Position | undefined, more = true; more; ) {
    await setImmediate(undefined, { signal });
    const page = await take(list, SLICE, after);
    yield await Promise.all(page.items.map((item) => item.node()));
    [after, more] = [page.items.at(-1), page.more];
  }
}
