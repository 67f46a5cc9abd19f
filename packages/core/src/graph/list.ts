// A list is read through probes: store queries that each come in the list's order, and whose rows are merged.
import type { Attributes } from "@erstwhile/ontology";
import type { Cell, CellType, Order, Selection, Term } from "../store/query.ts";
import type { Rows, TableName } from "../store/tables.ts";
import type { Source } from "./source.ts";

export interface Position {
  readonly part: number;
  readonly key: readonly Cell[];
}

export interface Item<Node> extends Position {
  /** Called only for the items that make the page. */
  node(): Node | Promise<Node>;
}

interface Window {
  readonly part: number;
  readonly descending: boolean;
  readonly after: readonly Cell[] | undefined;
  readonly limit: number;
}

export type Probe<Node> = (window: Window) => Promise<Item<Node>[]>;

export interface List<Node> {
  /** One part follows another. Within a part, items with equal keys are the same item. */
  readonly parts: readonly (readonly Probe<Node>[])[];
  readonly descending: boolean;
  count(): Promise<number>;
}

/** Engines disagree on how values of different types compare, so a sort by attribute has a part for each. */
export const SORTABLE_TYPES: readonly CellType[] = ["number", "string", "boolean"];

/** Rows in the order of `by`, which together identify a node. */
export interface Scan<T extends TableName> extends Selection<T>, Pick<Order<T>, "by" | "distinct"> {}

export function probe<T extends TableName, Node>(
  source: Source,
  table: T,
  { index, where, filter, by, distinct }: Scan<T>,
  nodeOf: (row: Rows[T]) => Node | Promise<Node>,
): Probe<Node> {
  return async ({ part, descending, after, limit }) => {
    const rows = await source.find(table, { index, where, filter, order: { by, distinct, descending, after }, limit });
    return rows.map((row) => ({ part, key: by.map((term) => cellOf(row, term)), node: () => nodeOf(row) }));
  };
}

/** The list that one probe finds. */
export function scanList<T extends TableName, Node>(
  source: Source,
  table: T,
  scan: Scan<T> & { readonly descending: boolean },
  nodeOf: (row: Rows[T]) => Node | Promise<Node>,
): List<Node> {
  const { index, where, filter, by, distinct, descending } = scan;
  return {
    parts: [[probe(source, table, scan, nodeOf)]],
    descending,
    count: () => source.count(table, { index, where, filter, order: distinct ? { by, distinct } : undefined }),
  };
}

/** The selections must not overlap. */
export async function countAll<T extends TableName>(
  source: Source,
  table: T,
  selections: readonly Selection<T>[],
): Promise<number> {
  const counts = await Promise.all(selections.map((selection) => source.count(table, selection)));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The first `size` items after a position, and whether more follow. */
export async function take<Node>(
  { parts, descending }: List<Node>,
  size: number,
  start?: Position,
): Promise<{ items: Item<Node>[]; more: boolean }> {
  const items: Item<Node>[] = [];
  for (let part = start?.part ?? 0; part < parts.length && items.length <= size; part++) {
    const window = {
      part,
      descending,
      after: part === start?.part ? start.key : undefined,
      limit: size + 1 - items.length,
    };
    const found = (await Promise.all((parts[part] ?? []).map((each) => each(window)))).filter(
      (some) => some.length > 0,
    );
    items.push(...(found.length === 1 ? (found[0] ?? []) : merge(found.flat(), descending)));
  }
  return { items: items.slice(0, size), more: items.length > size };
}

function merge<Node>(items: Item<Node>[], descending: boolean): Item<Node>[] {
  items.sort((a, b) => (descending ? compareKeys(b.key, a.key) : compareKeys(a.key, b.key)));
  return items.filter((item, index) => index === 0 || compareKeys(item.key, items[index - 1]?.key ?? []) !== 0);
}

function compareKeys(a: readonly Cell[], b: readonly Cell[]): number {
  const position = a.findIndex((cell, index) => cell !== b[index]);
  if (position < 0) return 0;
  const [left, right] = [a[position], b[position]];
  return typeof left === "string" && typeof right === "string"
    ? compareText(left, right)
    : Number(left) - Number(right);
}

/** By code point, as stores sort. JavaScript's own order puts an emoji before a full-width letter. */
function compareText(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function cellOf<T extends TableName>(row: Rows[T], term: Term<T>): Cell {
  if (typeof term === "string") return row[term] as Cell;
  return (term.key === undefined ? row[term.json] : (row[term.json] as Attributes)[term.key]) as Cell;
}
