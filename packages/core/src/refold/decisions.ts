// Brings the stored invalidations into line with those that a refold found. One that a person has judged is never closed.
import { isDeepStrictEqual } from "node:util";
import { groupBy, present } from "../collections.ts";
import type { Invalidation } from "../fold/invalidations.ts";
import type { Draft } from "../ledger/draft.ts";
import { invalidationPriority } from "../review/priority.ts";
import type { Query } from "../store/query.ts";
import type { DecisionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Link } from "./kept-statement.ts";
import type { Saved } from "./save.ts";
import type { Verdicts } from "./verdicts.ts";

interface Found extends Saved {
  readonly invalidation: Invalidation;
  /** The id of the approved decision that stands for it. */
  readonly approved: string | undefined;
}

/** It takes all regions at once, since a merge carries an approved decision from one to another. */
export async function saveDecisions(saved: readonly Saved[], verdicts: Verdicts, draft: Draft): Promise<void> {
  const found = saved.flatMap(foundIn);
  const rows = await draft.findAll("decisions", saved.flatMap(queriesOf));
  const automatic = new Map(rows.filter(isAutomatic).map((row) => [stemOf(row.id), row]));
  const wanted = found.flatMap(({ approved, invalidation: { id } }) => approved ?? (automatic.has(id) ? [] : id));
  const judged = await judgedAmong(wanted, verdicts, draft);
  const left = new Map(rows.map((row) => [row.id, row]));

  for (const one of found) {
    const { id } = one.invalidation;
    const before = one.approved ? judged.get(one.approved) : automatic.get(id);
    // The same thing can happen again after a verdict. That is a new decision, and the old one can still be undone.
    const row = rowOf(before?.id ?? (judged.has(id) ? `${id}.${draft.nextId()}` : id), one, before, draft);
    left.delete(row.id);
    if (before && isDeepStrictEqual({ ...before, ...draft.recorded }, row)) continue;
    if (before) draft.close("decisions", before);
    draft.insert("decisions", row);
  }
  for (const row of left.values()) {
    if (isAutomatic(row)) draft.close("decisions", row);
    else if (row.status === "APPROVED" && isInForce(row)) {
      draft.close("decisions", row);
      draft.insert("decisions", { ...row, flags: [...row.flags, "MOOT"], ...draft.recorded });
    }
  }
}

export function isAutomatic({ status }: DecisionRow): boolean {
  return status === "APPLIED" || status === "PENDING";
}

/** Whether an invalidation is what shortens or withdraws its loser. */
export function isInForce({ status, rule, flags }: DecisionRow): boolean {
  return (status === "APPLIED" || status === "APPROVED") && rule !== "TIE" && !flags.includes("MOOT");
}

function stemOf(id: string): string {
  return present(id.split(".", 1)[0]);
}

function queriesOf({ region: { stored, window } }: Saved): Query<"decisions">[] {
  const triples = new Set<string>();
  for (const { statement } of stored.values()) if (statement.object !== null) triples.add(statement.triple);
  const at = { gte: window.from, lte: window.to };
  return [...triples].map((about) => ({ index: "byAbout", where: { about, recordedTo: FOREVER, at } }));
}

async function judgedAmong(ids: string[], verdicts: Verdicts, draft: Draft): Promise<Map<string, DecisionRow>> {
  if (ids.length === 0 || !(await verdicts.any())) return new Map();
  const rows = await draft.find("decisions", { index: "key", where: { id: { in: ids }, recordedTo: FOREVER } });
  return new Map(rows.map((row) => [row.id, row]));
}

function foundIn(saved: Saved): Found[] {
  const { window, folded, verdicts } = saved.region;
  const inWindow = folded.invalidations.filter(({ at }) => at >= window.from && at <= window.to);
  if (verdicts.length === 0) return inWindow.map((invalidation) => ({ ...saved, invalidation, approved: undefined }));

  const approvals = groupBy(
    verdicts.filter(({ effect }) => effect === "approval"),
    ({ loserTriple, winnerTriple, at }) => `${loserTriple} ${winnerTriple} ${at}`,
  );
  const alike = groupBy(inWindow, ({ rule, loser, winner, at }) =>
    rule === "TIE" ? "" : `${loser.triple} ${winner.triple} ${at}`,
  );
  return [...alike].flatMap(([sides, invalidations]) => {
    const ids = (approvals.get(sides) ?? []).map(({ decision }) => decision).sort();
    const rekeyed = ids.filter((decision) => !invalidations.some(({ id }) => id === stemOf(decision)));
    return invalidations.map((invalidation) => {
      const approved = ids.find((decision) => stemOf(decision) === invalidation.id) ?? rekeyed.shift();
      return { ...saved, invalidation, approved };
    });
  });
}

function rowOf(id: string, found: Found, before: DecisionRow | undefined, draft: Draft): DecisionRow {
  const { invalidation, region, linksOf, approved } = found;
  const { rule, flags, at, loser, winner, fact } = invalidation;
  const factAt = (links: readonly Link[] | undefined): string | null =>
    links?.findLast(([, since]) => since <= at)?.[0] ?? null;
  const placed = before && (approved || before.review?.verdict === "UNSURE");
  return {
    id,
    kind: "INVALIDATION",
    status: before?.status === "APPROVED" ? "APPROVED" : rule === "TIE" ? "PENDING" : "APPLIED",
    rule,
    flags,
    about: loser.triple,
    at,
    // A withdrawn claim has no fact any longer: it is the one that it had.
    loserFact: fact
      ? present(region.beliefs.get(fact)).id
      : (factAt(linksOf.get(loser.id)) ?? factAt(region.stored.get(loser.id)?.links) ?? before?.loserFact ?? null),
    loserClaim: loser.lead.claim,
    winnerFact: winner.kind === "ending" ? null : factAt(linksOf.get(winner.id)),
    winnerClaim: winner.lead.claim,
    leftOrigin: null,
    rightOrigin: null,
    score: null,
    signals: [],
    // A claim's id starts with its episode's.
    episode: stemOf(winner.lead.claim),
    priority: placed ? before.priority : invalidationPriority(invalidation),
    review: before?.review ?? null,
    batch: before?.batch ?? null,
    ...draft.recorded,
  };
}
