// What becomes of endings and stale sightings: evidence for the fact that they end, or a fact with an unknown start.
import { groupBy, onwards, present } from "../collections.ts";
import { BEGINNING } from "../time/moment.ts";
import { closesAnyInUnit } from "./corrections.ts";
import type { History, Pass } from "./pass.ts";
import type { News } from "./sightings.ts";
import { type StatedEnd, statedEnd } from "./spans.ts";
import { isEnding, isOpen, type Statement, type Window } from "./statement.ts";
import type { Stretch } from "./stretches.ts";

export function citeEndings(stretch: Stretch, { endings }: History): void {
  const cited = new Set<Statement>();
  for (const ending of onwards(endings, stretch.to)) {
    if (ending.at > stretch.to) break;
    cited.add(ending);
  }
  for (const { until } of stretch.holders)
    if (until.end === stretch.to && until.by && isEnding(until.by)) cited.add(until.by);
  for (const statement of cited) stretch.citations.push({ statement, since: stretch.to });
}

/** For each of `statements`, which are in date order, the starts of its triple that came last before it. */
export function* withPrecedingStarts(
  statements: readonly Statement[],
  starts: readonly Statement[],
): Generator<readonly [statement: Statement, last: readonly Statement[], passed: readonly Statement[]]> {
  let last: Statement[] = [];
  let next = 0;
  for (const statement of statements) {
    const first = next;
    for (let start = starts[next]; start && start.at < statement.at; start = starts[++next]) {
      last = last[0]?.at === start.at ? [...last, start] : [start];
    }
    yield [statement, last, starts.slice(first, next)];
  }
}

/** An ending has something to end if a claim runs up to it, or would but for a rival. */
function orphansOf({ starts, endings }: History, { spans }: Pass): Statement[] {
  const orphans: Statement[] = [];
  let covered = BEGINNING;
  for (const [ending, last, passed] of withPrecedingStarts(endings, starts)) {
    for (const start of passed) covered = Math.max(covered, isOpen(start) ? present(spans.get(start)).end : start.to);
    const displaced = last.some((start) => spans.get(start)?.cause === "rival");
    if (covered < ending.at && !displaced && !closesAnyInUnit(ending, starts)) orphans.push(ending);
  }
  return orphans;
}

function unknownStart(cited: readonly Statement[], { at, precision }: StatedEnd): Stretch {
  const lead = present(cited[0]);
  return {
    triple: lead.triple,
    origin: { lead, precision: null, inferred: false },
    from: BEGINNING,
    to: at,
    toPrecision: precision ?? "INSTANT",
    attributes: Object.fromEntries(cited.flatMap(({ attributes }) => Object.entries(attributes))),
    marks: [],
    citations: cited.map((statement) => ({ statement, since: statement.at })),
    holders: [],
  };
}

export function unknownStarts(pass: Pass, stale: ReadonlyMap<Statement, News>, window: Window): Stretch[] {
  const facts: Stretch[] = [];
  const sightings = groupBy(stale.keys(), (sighting) => sighting.triple);
  for (const [triple, history] of pass.histories) {
    const orphans = orphansOf(history, pass).filter((ending) => ending.at >= window.from);
    const together = [...groupBy(orphans, (ending) => ending.at).values()];
    const seen = history.starts.length === 0 ? (sightings.get(triple) ?? []) : [];
    sightings.delete(triple);
    for (const endings of together) {
      const cited = endings === together.at(-1) ? [...seen, ...endings] : endings;
      facts.push(unknownStart(cited, statedEnd(present(endings[0]))));
    }
  }
  for (const seen of sightings.values()) {
    const last = present(seen.at(-1));
    if (last.object !== null) facts.push(unknownStart(seen, present(stale.get(last))));
  }
  return facts;
}
