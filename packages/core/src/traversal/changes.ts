import { present } from "../collections.ts";
import { badInput } from "../errors.ts";
import { survivorAt } from "../graph/entities.ts";
import { factOf } from "../graph/fact-list.ts";
import { type Item, type Probe, probe, type Scan } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import { asKnown, believed } from "../graph/recorded-time.ts";
import type { PageRequest } from "../graph/requests.ts";
import type { Page, TimelineEntry } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import type { Clocks, View } from "../graph/view.ts";
import type { Condition } from "../store/query.ts";
import type { FactRow, ValueRow } from "../store/rows.ts";
import { formatMoment } from "../time/moment.ts";
import { changeScans, type Points } from "./change-scans.ts";
import { type ChangeKind, classify, type Verdict } from "./classify.ts";

/** `view` is the later point. */
export interface ChangesRequest extends PageRequest {
  /** The earlier point. A clock that it leaves out is the view's. */
  readonly from: Clocks;
  /** By default, the whole group. */
  readonly entity?: string | null;
  /** By default, all of them. */
  readonly kinds?: readonly ChangeKind[] | null;
}

export interface Change extends Verdict {
  /** The earlier point, at which `before` is to be read. */
  readonly from: View;
  /** The versions that were believed at the two points. */
  readonly before: TimelineEntry | null;
  readonly after: TimelineEntry | null;
}

type Table = "facts" | "values";
type Version = FactRow | ValueRow;

const KINDS: readonly ChangeKind[] = ["WAS_WRONG", "LEARNT_LATE", "WORLD_CHANGED"];

/** Each fact and attribute value once: by kind, and within a kind the latest first. */
export function changes(source: Source, request: ChangesRequest): Promise<Page<Change>> {
  const id = request.entity ?? undefined;
  const kinds = KINDS.filter((kind) => request.kinds?.includes(kind) ?? true);
  const { asOf = null, knownAt = null } = request.from;
  if (asOf === null && knownAt === null) throw badInput('"from" needs an "asOf", a "knownAt" or both.');
  return readPage(request, ["changes", asOf, knownAt, id, kinds], async (to) => {
    const entity = id && (await survivorAt(source, { view: to, id }));
    const points = inOrder({ from: to.at(request.from), to });
    const parts = kinds.map((kind) => {
      const { facts, values } = changeScans(source, kind, points, entity);
      return [
        ...facts.map((scan) => new Finder(source, "facts", scan as Scan<Table>, kind, points)),
        ...values.map((scan) => new Finder(source, "values", scan as Scan<Table>, kind, points)),
      ];
    });
    return {
      parts: parts.map((finders) => finders.map((finder) => finder.probe())),
      descending: true,
      count: async () => (await Promise.all(parts.flat().map((finder) => finder.count()))).reduce((a, b) => a + b, 0),
    };
  });
}

function inOrder(points: Points): Points {
  for (const clock of ["asOf", "knownAt"] as const) {
    const [from, to] = [points.from[clock], points.to[clock]];
    if (from > to) throw badInput(`The ${clock} of "from", ${formatMoment(from)}, is after that of "to". Swap them.`);
  }
  return points;
}

const COUNTED_AT_ONCE = 1000;

/** The changes of one kind that one scan leads to. */
class Finder {
  readonly #source: Source;
  readonly #table: Table;
  readonly #scan: Scan<Table>;
  readonly #kind: ChangeKind;
  readonly #points: Points;
  /** The point at which the scan's rows may have another version. */
  readonly #other: View;

  constructor(source: Source, table: Table, scan: Scan<Table>, kind: ChangeKind, points: Points) {
    this.#source = source;
    this.#table = table;
    this.#scan = scan;
    this.#kind = kind;
    this.#points = points;
    this.#other = kind === "WAS_WRONG" ? points.to : points.from;
  }

  /** Reads on until the window is full, since a candidate may turn out to be another kind of change, or none. */
  probe(scan = this.#scan): Probe<Change> {
    const candidates = probe(this.#source, this.#table, scan, (row) => this.#changeOf(row));
    return async (window) => {
      const items: Item<Change>[] = [];
      for (let { after, limit } = window; items.length < window.limit; limit = Math.min(limit * 4, COUNTED_AT_ONCE)) {
        const found = await candidates({ ...window, after, limit });
        for (const [place, change] of (await Promise.all(found.map((item) => item.node()))).entries()) {
          if (change) items.push({ ...present(found[place]), node: () => change });
        }
        if (found.length < limit) break;
        after = found.at(-1)?.key;
      }
      return items;
    };
  }

  /** The store counts the rows that are certain. Only those with two versions are read and compared. */
  async count(): Promise<number> {
    const { index, where, filter = { all: [] } } = this.#scan;
    const { from, to } = this.#points;
    if (from.knownAt === to.knownAt) return this.#source.count(this.#table, { index, where, filter });
    const exists = { table: this.#table, index: "key", on: { id: "id" }, where: believed(this.#other) };
    const revised = { all: [{ not: { where: believed(this.#other) } }, { exists }] } as Condition<Table>;
    let count = await this.#source.count(this.#table, { index, where, filter: { all: [filter, { not: revised }] } });
    const compared = this.probe({ ...this.#scan, filter: { all: [filter, revised] } });
    for (let items: Item<Change>[] | undefined; !items || items.length >= COUNTED_AT_ONCE; count += items.length) {
      items = await compared({ part: 0, descending: true, after: items?.at(-1)?.key, limit: COUNTED_AT_ONCE });
    }
    return count;
  }

  async #changeOf(row: Version): Promise<Change | null> {
    const { from, to } = this.#points;
    const { knownAt } = this.#other;
    const [other] =
      row.recordedFrom <= knownAt && row.recordedTo > knownAt
        ? [row]
        : await this.#source.find(this.#table, { index: "key", where: { id: row.id, ...believed(this.#other) } });
    const [before, after] = this.#kind === "WAS_WRONG" ? [row, other] : [other, row];
    const verdict = classify(before, after, from.asOf, to.asOf);
    if (verdict?.kind !== this.#kind) return null;
    return { ...verdict, from, before: entryOf(before, to), after: entryOf(after, to) };
  }
}

function entryOf(row: Version | undefined, view: View): TimelineEntry | null {
  if (!row) return null;
  return "value" in row ? { kind: "value", value: asKnown(row, view) } : { kind: "fact", fact: factOf(row, view) };
}
