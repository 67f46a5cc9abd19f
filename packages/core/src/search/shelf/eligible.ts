// Applies the graph's own time rules to a shelf's columns, before anything is ranked.
import { believed } from "../../graph/recorded-time.ts";
import type { View } from "../../graph/view.ts";
import type { Condition, Range } from "../../store/query.ts";
import type { Column } from "./column.ts";
import type { Times } from "./document.ts";
import type { Eligible } from "./postings.ts";
import type { Shelf } from "./shelf.ts";

interface Remembered {
  readonly key: string;
  /** It holds for any `asOf` in `[from, to)`. */
  readonly from: number;
  readonly to: number;
  readonly eligible: Eligible;
}

const VALID_TIMES = ["wordedFrom", "wordedTo", "validFrom", "validTo", "until"] as const;
const REMEMBERED = 3;
const remembered = new WeakMap<Shelf, Remembered[]>();

/** `times` may depend on nothing but the view and `when`. */
export function eligibleOn(shelf: Shelf, view: View, times: Condition<"facts">, when: unknown): Eligible {
  const { asOf, asOfGiven, knownAt } = view;
  const key = JSON.stringify([shelf.version, knownAt, asOfGiven, when]);
  const known = remembered.get(shelf) ?? [];
  const same = known.find((each) => each.key === key && each.from <= asOf && asOf < each.to);
  if (same) return same.eligible;

  const mask = new Uint8Array(shelf.size).fill(1);
  narrowBy(shelf, mask, { ...believed(view), wordedFrom: { lte: asOf }, wordedTo: { gt: asOf } });
  narrow(shelf, mask, times);
  const eligible = among(shelf, mask);
  const [from, to] = asOfGiven ? [asOf, asOf + 1] : quietAround(shelf, asOf);
  remembered.set(shelf, [{ key, from, to, eligible }, ...known].slice(0, REMEMBERED));
  return eligible;
}

function among(shelf: Shelf, mask: Uint8Array): Eligible {
  const lengths = shelf.postings.lengths.cells;
  let [count, total] = [0, 0];
  for (let doc = 0; doc < mask.length; doc++) {
    count += mask[doc] as number;
    total += (mask[doc] as number) * (lengths[doc] as number);
  }
  return { mask, count, meanLength: total / count };
}

function narrow(shelf: Shelf, mask: Uint8Array, condition: Condition<"facts">): void {
  if ("all" in condition) {
    for (const each of condition.all) narrow(shelf, mask, each);
  } else if ("any" in condition) {
    const before = mask.slice();
    mask.fill(0);
    for (const each of condition.any) {
      const passing = before.slice();
      narrow(shelf, passing, each);
      for (let doc = 0; doc < mask.length; doc++) (mask[doc] as number) |= passing[doc] as number;
    }
  } else if ("where" in condition) {
    // `lapsed` only narrows the store's indexes, and follows from the other tests.
    const { lapsed: _lapsed, ...where } = condition.where;
    narrowBy(shelf, mask, where as Tests);
  } else throw new Error("A time rule has a form that search cannot apply.");
}

type Tests = { readonly [Name in keyof Times]?: number | Range<number> };

function narrowBy(shelf: Shelf, mask: Uint8Array, tests: Tests): void {
  for (const [name, test] of Object.entries(tests)) {
    if (test === undefined) continue;
    // Times are whole milliseconds.
    const {
      gt = -Infinity,
      gte = -Infinity,
      lt = Infinity,
      lte = Infinity,
    } = typeof test === "number" ? { gte: test, lte: test } : test;
    keepWithin(shelf.times[name as keyof Times], mask, Math.max(gt + 1, gte), Math.min(lt - 1, lte));
  }
}

function keepWithin({ cells, least, most }: Column, mask: Uint8Array, low: number, high: number): void {
  if (least >= low && most <= high) return;
  for (let doc = 0; doc < mask.length; doc++) {
    const time = cells[doc] as number;
    (mask[doc] as number) &= +(time >= low) & +(time <= high);
  }
}

/** The stretch around `asOf` in which nothing starts or ends. "Now" moves with every request, but rarely out of it. */
function quietAround(shelf: Shelf, asOf: number): [number, number] {
  let to = Infinity;
  for (const name of VALID_TIMES) {
    const { cells, least, most } = shelf.times[name];
    if (most <= asOf) continue;
    if (least > asOf) to = Math.min(to, least);
    else {
      for (let doc = shelf.size - 1; doc >= 0; doc--) {
        const time = cells[doc] as number;
        if (time < to && time > asOf) to = time;
      }
    }
  }
  return [asOf, to];
}
