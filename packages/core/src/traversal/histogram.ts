import { DateTime } from "luxon";
import { factSelections, inStartOrder } from "../graph/fact-list.ts";
import { countAll } from "../graph/list.ts";
import { bounded } from "../graph/page.ts";
import { believed } from "../graph/recorded-time.ts";
import type { FactFilter, Interval } from "../graph/requests.ts";
import type { Source } from "../graph/source.ts";
import { Survivors } from "../graph/survivors.ts";
import { boundsOf } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import type { Range, Selection } from "../store/query.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";

export interface HistogramRequest {
  readonly view: View;
  readonly where?: FactFilter | null;
  /** By default, from the first start to the last start or end. */
  readonly during?: Interval | null;
  /** The most buckets. 60 by default, and at most 400. */
  readonly buckets?: number | null;
}

export interface HistogramBucket {
  readonly from: number;
  readonly to: number;
  readonly started: number;
  readonly ended: number;
  /** The facts that are valid at its last instant. */
  readonly valid: number;
}

const KNOWN = { gt: BEGINNING, lt: FOREVER };
const STEPS = [
  ["minute", [1, 5, 15]],
  ["hour", [1, 3, 6]],
  ["day", [1, 2]],
  ["week", [1, 2]],
  ["month", [1, 3, 6]],
  ["year", [1, 2, 5, 10, 20, 50, 100, 1000, 10_000, 100_000]],
] as const;

/** Facts over valid time, in buckets that follow the calendar in UTC. Those with an unknown start are left out. */
export async function histogram(source: Source, request: HistogramRequest): Promise<HistogramBucket[]> {
  const { view, during } = request;
  const where = await new Survivors(source, view).facts(request.where ?? {});
  const most = bounded("buckets", request.buckets ?? 60, 5, 400);
  const selections = factSelections(source, view, { where, validity: "ALL" });
  const starting = (validFrom: Range<number>): Selection<"facts">[] =>
    selections.flatMap((each) => inStartOrder({ ...each, where: { ...each.where, validFrom } }, view));
  const ending = (until: Range<number>): Selection<"facts">[] =>
    selections.map((each) => ({
      index: each.index === "byStart" || each.index === "byRelation" ? "byEnd" : each.index,
      where: { ...each.where, ...believed(view), validFrom: KNOWN, until },
      filter: each.filter,
    }));
  const extremes = async (
    among: Selection<"facts">[],
    column: "validFrom" | "until",
    descending: boolean,
  ): Promise<number[]> => {
    const order = { by: [column], descending };
    const rows = await Promise.all(among.map((each) => source.find("facts", { ...each, order, limit: 1 })));
    return rows.flat().map((row) => row[column]);
  };

  const [firsts, lasts, ends] = await Promise.all([
    extremes(starting(KNOWN), "validFrom", false),
    extremes(starting(KNOWN), "validFrom", true),
    extremes(ending(KNOWN), "until", true),
  ]);
  const asked = boundsOf(during ?? {});
  const from = during?.from ? asked.from : Math.min(...firsts);
  const to = during?.to ? asked.to : Math.max(...lasts, ...ends) + 1;
  if (from >= to) return [];

  // The first count is of all that came before the first bucket.
  const edges = edgesOf(from, to, most);
  const counts = await Promise.all(
    edges.map((lt, place) => {
      const range = { gte: edges[place - 1] ?? BEGINNING + 1, lt };
      return Promise.all([
        countAll(source, "facts", starting(range)),
        countAll(source, "facts", ends.length > 0 ? ending(range) : []),
      ]);
    }),
  );
  let valid = 0;
  return counts.flatMap(([started, ended], place) => {
    valid += started - ended;
    return place === 0 ? [] : [{ from: edges[place - 1] as number, to: edges[place] as number, started, ended, valid }];
  });
}

/** The bounds of the narrowest buckets of which `most` cover the interval. */
function edgesOf(from: number, to: number, most: number): number[] {
  for (const [unit, sizes] of STEPS) {
    for (const size of sizes) {
      const first = DateTime.fromMillis(from, { zone: "utc" }).startOf(unit);
      const excess = {
        minute: first.minute,
        hour: first.hour,
        day: 0,
        week: 0,
        month: first.month - 1,
        year: first.year,
      };
      const start = first.minus({ [unit]: ((excess[unit] % size) + size) % size });
      const edge = (place: number): number => start.plus({ [unit]: size * place }).toMillis();
      if (edge(most) < to) continue;
      const edges = [edge(0)];
      while ((edges.at(-1) as number) < to) edges.push(edge(edges.length));
      return edges;
    }
  }
  return [from, to];
}
