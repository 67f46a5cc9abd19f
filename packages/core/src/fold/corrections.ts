// Rule 1: of two statements about the same start, or the same end, the later stated stands.
import { stringify } from "safe-stable-stringify";
import { groupBy, onwards } from "../collections.ts";
import type { Rivalry } from "./rivalry.ts";
import { Slots } from "./slots.ts";
import { compareText, isOpen, type Statement } from "./statement.ts";

export interface Corrections {
  readonly withdrawn: Set<Statement>;
  /** Each statement that a rival withdrew, with that rival. */
  readonly corrected: Map<Statement, Statement>;
  /** Each statement that stands beside a rival stated together with it, with the first such rival. */
  readonly tied: Map<Statement, Statement>;
}

/** Positive when `a` outweighs `b`. An attribute has only one value, so its ties are broken by value. */
function precedence(a: Statement, b: Statement): number {
  if (a.stated !== b.stated || a.object !== null) return a.stated - b.stated;
  return compareText(stringify(a.attributes), stringify(b.attributes));
}

export function correctStarts(starts: readonly Statement[], rivalry: Rivalry): Corrections {
  const corrections: Corrections = { withdrawn: new Set(), corrected: new Map(), tied: new Map() };
  for (const together of groupBy(starts, (start) => start.at).values()) {
    if (together.length === 1) continue;
    const slots = new Slots(together, rivalry);
    const inCompany = together.filter((start) => slots.around(start).some((list) => list.some((one) => one !== start)));
    correctOneStart(inCompany, rivalry, corrections);
  }
  return corrections;
}

function correctOneStart(together: Statement[], rivalry: Rivalry, { withdrawn, corrected, tied }: Corrections): void {
  const weightiestFirst = together.sort((a, b) => precedence(b, a));
  const all = new Slots(weightiestFirst, rivalry);
  for (const start of weightiestFirst) {
    const rival = firstRival(start, all, rivalry);
    if (!rival || precedence(rival, start) <= 0) continue;
    withdrawn.add(start);
    corrected.set(start, rival);
  }

  const bounded = weightiestFirst.filter((start) => start.kind === "bounded" && !withdrawn.has(start));
  for (const versions of groupBy(bounded, (start) => start.triple).values()) {
    const best = versions.reduce((a, b) => (b.stated === a.stated && b.to < a.to ? b : a));
    // One that gives the same end agrees with it, and stays as evidence.
    for (const version of versions) if (version.to !== best.to) withdrawn.add(version);
  }

  const standing = weightiestFirst.filter((start) => !withdrawn.has(start));
  const left = new Slots(standing, rivalry);
  for (const start of standing) {
    const rival = firstRival(start, left, rivalry);
    if (rival) tied.set(start, rival);
  }
}

function firstRival(start: Statement, slots: Slots, rivalry: Rivalry): Statement | undefined {
  let first: Statement | undefined;
  for (const list of slots.around(start)) {
    const rival = list.find((other) => rivalry.areRivals(start, other));
    if (rival && (!first || precedence(rival, first) > 0)) first = rival;
  }
  return first;
}

/** "Joined in 2024", then "left in 2024": a later-stated ending whose unit contains the start. */
export function closesInUnit(ending: Statement, start: Statement): boolean {
  return isOpen(start) && ending.at <= start.at && start.at < ending.to && ending.stated > start.stated;
}

export function closesAnyInUnit(ending: Statement, starts: readonly Statement[]): boolean {
  for (const start of onwards(starts, ending.at)) {
    if (start.at >= ending.to) break;
    if (closesInUnit(ending, start)) return true;
  }
  return false;
}

/** The endings of one triple that stand, given its standing starts. Both lists are in date order. */
export function standingEndings(endings: readonly Statement[], starts: readonly Statement[]): Statement[] {
  const gaps: Statement[][] = [];
  for (const together of groupBy(endings, (ending) => ending.at).values()) {
    const gap = gaps.at(-1) ?? [];
    const previous = gap.at(-1);
    const [next] = previous ? onwards(starts, previous.at) : [];
    // An ending that closes a start inside its own unit comes after that start, though its date does not show it.
    const apart = together.some((ending) => (next && next.at < ending.at) || closesAnyInUnit(ending, starts));
    if (previous && !apart) gap.push(...together);
    else gaps.push(together);
  }
  return gaps.flatMap((gap) => {
    const last = gap.reduce((latest, ending) => Math.max(latest, ending.stated), Number.NEGATIVE_INFINITY);
    return gap.filter((ending) => ending.stated === last);
  });
}
