import { figure, type Row } from "./results.ts";
import { TARGETS, type Target } from "./targets.ts";

const SIDES = { sqlite: "SQLite", neo4j: "Neo4j", graphiti: "Graphiti" };
/** How much more ten times the data may cost before it is a fault: twice what the job itself grows by. */
const MOST_GROWTH = { fixed: 2, linear: 20 };
/** A difference below this many milliseconds is noise. */
const NOISE = 3;

export function tablesOf(rows: readonly Row[]): string {
  return [
    table(
      "Targets",
      ["Measure", "Data", "Store", "Ours", "Against", "Its figure", "Ratio", "Target", "Result"],
      TARGETS.flatMap((target) => rows.flatMap((row) => judged(target, row, rows))),
    ),
    table(
      "Measures",
      ["Measure", "Data", "Side", "Figure", "p50, ms", "p95, ms", "Samples", "Recall@10", "Found"],
      rows
        .filter(({ job }) => !job)
        .sort((a, b) => a.measure.localeCompare(b.measure) || a.data.localeCompare(b.data) || a.facts - b.facts)
        .map((row) => [
          ...labelsOf(row),
          ...[row.value, row.p50, row.p95, row.samples, row.recall, row.found].map(figure),
        ]),
    ),
    table(
      "Features",
      ["Feature", "Data", "Store", "At a tenth, ms", "ms", "Growth", "Job", "Result"],
      rows.flatMap((row) => grown(row, rows)),
    ),
  ].join("");
}

function judged({ measure, against, ratio, bound, limits, at }: Target, row: Row, rows: readonly Row[]): string[][] {
  if (row.measure !== measure || row.side === "graphiti") return [];
  const other = {
    Graphiti: like(row, { side: "graphiti" }, rows),
    "a tenth of the data": like(row, { facts: row.facts / 10 }, rows),
    "an empty request": like(row, { measure: `Empty request: ${measure}` as Row["measure"] }, rows),
    nothing: undefined,
  }[against];
  const alone = against === "nothing";
  if (!other && !alone) return [];
  const [ours, theirs] = [mainFigure(row), other ? mainFigure(other) : 1];
  const outcome = ratio === "ours/other" ? ours / theirs : theirs / ours;
  const limit = at === undefined || at === row.facts * row.groups ? limits[row.side] : undefined;
  const met = limit !== undefined && (bound === "≥" ? outcome >= limit : outcome <= limit);
  const [, ...labels] = labelsOf(row);
  const earlier = against === "Graphiti" && other?.run !== row.run ? ", in another run" : "";
  return [
    [
      row.p95 === undefined ? measure : `${measure}, p95 ms`,
      ...labels,
      figure(ours),
      ...(alone ? ["", "", ""] : [against + earlier, figure(theirs), `${figure(outcome)}×`]),
      ...(limit === undefined
        ? ["", ""]
        : [`${bound} ${figure(limit)}${alone ? "" : "×"}`, met ? "met" : "**missed**"]),
    ],
  ];
}

function grown(row: Row, rows: readonly Row[]): string[][] {
  const small = like(row, { facts: row.facts / 10 }, rows);
  if (!row.job || !small) return [];
  const error = (row.error ?? small.error)?.replace(/[|\s]+/g, " ").slice(0, 120);
  if (error) return [[...labelsOf(row), "", "", "", row.job, `**failed**: ${error}`]];
  const [before, after] = [mainFigure(small), mainFigure(row)];
  const faulty = after > before * MOST_GROWTH[row.job] && after - before > NOISE;
  const figures = [figure(before), figure(after), `${figure(after / before)}×`];
  return [[...labelsOf(row), ...figures, row.job, faulty ? "**outgrows its job**" : "ok"]];
}

function like(row: Row, but: Partial<Row>, rows: readonly Row[]): Row | undefined {
  const wanted = { ...row, ...but };
  const keys = ["measure", "side", "data", "groups", "facts"] as const;
  return rows.find((other) => keys.every((key) => other[key] === wanted[key]));
}

function mainFigure({ value, p95 }: Row): number {
  return value ?? p95 ?? Number.NaN;
}

function labelsOf({ measure, data, groups, facts, side }: Row): string[] {
  const size = (groups > 1 ? [groups, facts] : [facts]).map((count) => count.toLocaleString("en-US")).join(" × ");
  return [measure, `${size} ${data}`, SIDES[side]];
}

function table(title: string, header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "";
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `### ${title}\n\n${lines.join("\n")}\n\n`;
}
