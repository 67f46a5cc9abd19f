// Compares a folded region with what is stored, and records the differences.
import { isDeepStrictEqual } from "node:util";
import { stringify } from "safe-stable-stringify";
import { append, present } from "../collections.ts";
import { compareText, type Outcome, type Statement, type Window } from "../fold/statement.ts";
import type { Draft } from "../ledger/draft.ts";
import type { ClaimRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { claimsOf, type Edit } from "./edit.ts";
import { type Link, type Stored, toRow } from "./kept-statement.ts";
import type { Bench } from "./load.ts";
import type { Region } from "./region.ts";
import { closeVersion, saveVersion } from "./versions.ts";

export interface Saved {
  readonly region: Region;
  /** The facts that now cite each of its statements. */
  readonly linksOf: ReadonlyMap<string, readonly Link[]>;
}

export async function saveRegion(region: Region, { draft, rivalry }: Bench): Promise<Saved> {
  const { stored, edits, window, folded, current, beliefs } = region;
  const gone = new Map(current);
  const found = new Map<Statement, Link[]>();
  // A statement that supports both sides of a dispute lists them in an order that does not depend on their ids.
  const ordered = [...beliefs].sort(
    ([a], [b]) =>
      a.from - b.from ||
      compareText(a.triple, b.triple) ||
      compareText(stringify(a.attributes), stringify(b.attributes)),
  );
  for (const [fact, belief] of ordered) {
    gone.delete(belief.id);
    saveVersion(belief, current.get(belief.id), belief.object !== null && rivalry.ruleOf(belief.relation).event, draft);
    for (const { statement, since } of fact.citations) append(found, statement, [belief.id, since]);
  }
  for (const fact of gone.values()) closeVersion(fact, draft);

  const work: Promise<void>[] = [];
  const linksOf = new Map<string, readonly Link[]>();
  for (const [statement, outcome] of folded.outcomes) {
    const before = stored.get(statement.id);
    const links = spliceLinks(before?.links ?? [], found.get(statement) ?? [], window);
    linksOf.set(statement.id, links);
    if (before && before.row.reach < window.from) continue;
    const row = toRow({ statement, outcome: spliceOutcome(outcome, before, window), links }, rivalry);
    const edit = edits.get(statement.id);
    if (!before) {
      draft.insert("statements", row);
      for (const claim of present(edit).added) cite(factsIn(links), claim.row, draft);
      continue;
    }
    if (!isDeepStrictEqual(row.body, before.row.body)) draft.update("statements", row);
    work.push(saveEvidence(before, links, edit, draft));
  }
  for (const [id, before] of stored) {
    if (linksOf.has(id)) continue;
    draft.remove("statements", before.row);
    work.push(saveEvidence(before, [], edits.get(id), draft));
  }
  await Promise.all(work);
  return { region, linksOf };
}

function spliceLinks(before: readonly Link[], found: Link[], { from, to }: Window): Link[] {
  found.sort((a, b) => a[1] - b[1]);
  if (before.length === 0) return found;
  return [...before.filter(([, since]) => since < from), ...found, ...before.filter(([, since]) => since > to)];
}

/** A span that runs past the window still ends where it did. */
function spliceOutcome(outcome: Outcome, before: Stored | undefined, { to }: Window): Outcome {
  if (!before) return outcome;
  const { datedEnd } = (outcome.datedEnd ?? to) > to ? before.outcome : outcome;
  const { end, cause } = (outcome.end ?? to) > to ? before.outcome : outcome;
  return { ...outcome, datedEnd, end, cause };
}

function factsIn(links: readonly Link[]): Set<string> {
  return new Set(links.map(([fact]) => fact));
}

function cite(facts: Iterable<string>, { id: claim, episode, stated }: ClaimRow, draft: Draft): void {
  const { recordedFrom, recordedTo } = draft.recorded;
  for (const fact of facts) draft.insert("evidence", { fact, claim, episode, stated, recordedFrom, recordedTo });
}

/** Reads a statement's other claims only if the facts that cite it have changed. */
async function saveEvidence(
  before: Stored,
  links: readonly Link[],
  edit: Edit | undefined,
  draft: Draft,
): Promise<void> {
  const [had, has] = [factsIn(before.links), factsIn(links)];
  const dropped = [...had].filter((fact) => !has.has(fact));
  const gained = [...has].filter((fact) => !had.has(fact));
  const unchanged = dropped.length + gained.length === 0;
  const staying = unchanged ? [] : (edit?.left?.map(({ row }) => row) ?? (await claimsOf(before.row.id, draft)));

  for (const claim of staying) cite(gained, claim, draft);
  for (const { row } of edit?.added ?? []) cite(has, row, draft);
  const pairs = [
    ...staying.flatMap((claim) => dropped.map((fact) => ({ fact, claim }))),
    ...(edit?.removed ?? []).flatMap((claim) => [...had].map((fact) => ({ fact, claim }))),
  ];
  const rows = await draft.findAll(
    "evidence",
    pairs.map(({ fact, claim }) => ({
      index: "key",
      where: { fact, stated: claim.stated, claim: claim.id, recordedTo: FOREVER },
    })),
  );
  for (const row of rows) draft.close("evidence", row);
}
