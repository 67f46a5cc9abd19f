// Gives the slots that some claims touched the history that they would have had without them.
import { stringify } from "safe-stable-stringify";
import { groupBy, present } from "../collections.ts";
import { digest } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Bench } from "../refold/load.ts";
import type { DecisionRow, EvidenceRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { type Binding, bindingsOf } from "./bindings.ts";
import { among, during, earliest, rewrite, withPast } from "./history.ts";
import { type DatedTruce, replay } from "./replay.ts";
import { type SlotHistory, slotHistory, type Version } from "./slot-history.ts";

interface Inputs {
  readonly bindings: Binding[];
  readonly truces: DatedTruce[];
}

/** The present is already without the claims, and so is `evidence`. `cited` is what they had of it. */
export async function rewriteFacts(
  seeds: readonly Binding[],
  cited: readonly EvidenceRow[],
  bench: Bench,
): Promise<void> {
  const { draft } = bench;
  const since = earliest(seeds.map(({ recordedFrom }) => recordedFrom));
  const history = await slotHistory(seeds, cited, since, bench);
  const fact = among(history.versions.map(({ id }) => id));
  const evidence = await draft.find("evidence", { index: "key", where: { fact, recordedTo: { gte: since } } });
  const { decisions, bindings, truces } = await decidedIn(history, evidence, since, bench);
  const past = await replay(bindings, truces, bench);

  const ids = keepIds([...past.facts, ...past.values], history.versions, draft);
  const idOf = (id: string): string => present(ids.get(id));
  const renamed = <Row extends Version>(row: Row): Row => ({ ...row, id: idOf(row.id) });
  const facts = history.versions.filter((row) => "object" in row);
  const values = history.versions.filter((row) => "value" in row);
  rewrite("facts", facts, withPast(facts, past.facts.map(renamed), since, draft), draft);
  rewrite("values", values, withPast(values, past.values.map(renamed), since, draft), draft);
  const citations = past.evidence.map((row) => ({ ...row, fact: idOf(row.fact) }));
  rewrite("evidence", evidence, withPast(evidence, citations, since, draft), draft);

  // What a person said stays where it is, and the replay fills the time around it.
  const judged = groupBy(
    decisions.filter(({ review }) => review !== null),
    ({ id }) => id,
  );
  const automatic = decisions.filter(({ review }) => review === null);
  const found = past.decisions.flatMap((row) => {
    const [loserFact, winnerFact] = [row.loserFact && idOf(row.loserFact), row.winnerFact && idOf(row.winnerFact)];
    return (judged.get(row.id) ?? []).reduce(around, [{ ...row, loserFact, winnerFact }]);
  });
  rewrite("decisions", automatic, withPast(automatic, found, since, draft), draft);
  await draft.flush();
}

function around(rows: DecisionRow[], { recordedFrom, recordedTo }: DecisionRow): DecisionRow[] {
  return [...during(rows, BEGINNING, recordedFrom), ...during(rows, recordedTo, FOREVER)];
}

/**
 * The slots' decisions, and the inputs that they and the evidence name. A corrected claim has no fact, so a triple that it
 * had only during a merge is known from its bindings alone, and that triple's decisions may name more claims.
 */
async function decidedIn(
  history: SlotHistory,
  evidence: readonly EvidenceRow[],
  since: number,
  bench: Bench,
): Promise<Inputs & { decisions: DecisionRow[] }> {
  const triples = new Set(history.triples);
  const named = new Set(evidence.map(({ claim }) => claim));
  let decisions: DecisionRow[] = [];
  let inputs: Inputs | undefined;
  for (let asked = 0; !inputs || asked < triples.size; ) {
    const where = { about: among([...triples].slice(asked)), recordedTo: { gte: since } };
    asked = triples.size;
    const found = await bench.draft.find("decisions", { index: "byAbout", where });
    decisions = decisions.concat(found);
    const known = named.size;
    for (const { loserClaim, winnerClaim } of found) named.add(present(loserClaim)).add(present(winnerClaim));
    if (!inputs || named.size > known) inputs = await inputsOf(history, named, since, bench);
    for (const { statement } of inputs.bindings) if (statement.object !== null) triples.add(statement.triple);
  }
  return { ...inputs, decisions };
}

/** The claims that were in the slots, and the standing verdicts on them, each with its recorded time. */
async function inputsOf(
  { arena, stored }: SlotHistory,
  named: Iterable<string>,
  since: number,
  { draft, rivalry }: Bench,
): Promise<Inputs> {
  const rows = await draft.findAll("claims", [
    { index: "key", where: { id: among(named) } },
    { index: "byStatement", where: { statement: among(stored.map(({ row }) => row.id)) } },
  ]);
  const claims = new Map(rows.map((row) => [row.id, row]));
  const [all, withdrawals, verdicts] = await Promise.all([
    bindingsOf([...claims.values()], draft, rivalry),
    draft.find("withdrawals", { index: "byClaim", where: { claim: among(claims.keys()) } }),
    draft.find("verdicts", { index: "byLoserClaim", where: { loserClaim: among(claims.keys()), effect: "truce" } }),
  ]);
  const id = among([...withdrawals, ...verdicts].map(({ decision }) => decision));
  const decisions = await draft.find("decisions", { index: "key", where: { id, recordedTo: FOREVER } });
  const given = new Map(decisions.map(({ id, review }) => [id, review?.at]));
  const givenAt = ({ decision }: { decision: string }): number => Math.max(since, given.get(decision) ?? since);
  const withdrawn = groupBy(withdrawals, ({ claim }) => claim);
  return {
    bindings: all
      .filter(({ statement }) => rivalry.slotsOf(statement).every((slot) => arena.has(present(slot))))
      .flatMap((one) => during([one], since, earliest((withdrawn.get(one.row.id) ?? []).map(givenAt)))),
    truces: verdicts.map((row) => [row, givenAt(row)]),
  };
}

/** Gives each replayed fact the id of the stored one that is most like it, the current ones choosing first. */
function keepIds(replayed: readonly Version[], stored: readonly Version[], draft: Draft): Map<string, string> {
  const ids = new Map<string, string>();
  const taken = new Set<string>();
  const match = (placeOf: (row: Version) => string): void => {
    const places = groupBy(stored, placeOf);
    for (const row of replayed.toSorted((a, b) => b.recordedTo - a.recordedTo)) {
      const twin = ids.has(row.id) ? undefined : places.get(placeOf(row))?.find(({ id }) => !taken.has(id));
      if (!twin) continue;
      ids.set(row.id, twin.id);
      taken.add(twin.id);
    }
  };
  const start = (row: Version): string =>
    stringify([
      row.relation,
      row.validFrom,
      "value" in row ? [row.subject, row.value] : [row.subject, row.object].sort(),
    ]);
  const whole = (row: Version): string =>
    stringify([start(row), row.validTo, "value" in row ? null : [row.attributes, row.sentence]]);
  match((row) => `${whole(row)} ${row.recordedTo === FOREVER}`);
  match(whole);
  match(start);
  const used = new Set(stored.map(({ id }) => id));
  for (const { id } of replayed)
    if (!ids.has(id)) ids.set(id, used.has(id) ? `f${digest([id, draft.recordedAt])}` : id);
  return ids;
}
