// What becomes of the invalidations that cite an erased claim, and of the verdicts on them.
import { isDeepStrictEqual } from "node:util";
import { groupBy, present } from "../collections.ts";
import { isEnding } from "../fold/statement.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { type BoundClaim, bindStored } from "../refold/bound-claim.ts";
import { fromRow } from "../refold/kept-statement.ts";
import { takeBack } from "../review/invalidation-verdicts.ts";
import type { DecisionRow, VerdictRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Binding } from "./bindings.ts";
import { among } from "./history.ts";
import { withoutNote } from "./merges.ts";

/** By claim, each binding that it had. */
type Erased = ReadonlyMap<string, readonly Binding[]>;
type Side = "loser" | "winner";

/**
 * A verdict passes to other claims that say the same. If a side has none, its question would never have arisen, and it
 * is taken back. The claims have left the store.
 */
export async function scrubInvalidations(bindings: readonly Binding[], workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  const ofFacts = bindings.filter(({ statement }) => statement.object !== null);
  const erased = groupBy(ofFacts, ({ row }) => row.id);
  const cites = (row: DecisionRow | VerdictRow): boolean =>
    erased.has(row.loserClaim ?? "") || erased.has(row.winnerClaim ?? "");
  const claim = among(erased.keys());
  const [near, anchored] = await Promise.all([
    draft.findAll("decisions", [
      { index: "byAbout", where: { about: among(ofFacts.map(({ statement }) => statement.triple)) } },
      { index: "byEpisode", where: { episode: among(ofFacts.map(({ row }) => row.episode)) } },
    ]),
    draft.findAll("verdicts", [
      { index: "byLoserClaim", where: { loserClaim: claim } },
      { index: "byWinnerClaim", where: { winnerClaim: claim } },
    ]),
  ]);
  const id = among([...near.filter(cites).map((row) => row.id), ...anchored.map(({ decision }) => decision)]);
  const every = (): Promise<DecisionRow[]> => draft.find("decisions", { index: "key", where: { id } });
  const versions = groupBy(await every(), (row) => row.id);

  const voided: DecisionRow[] = [];
  for (const verdict of await draft.find("verdicts", { index: "key", where: { decision: id } })) {
    const rows = versions.get(verdict.decision) ?? [];
    const current = rows.find(({ recordedTo }) => recordedTo === FOREVER);
    const [loser, winner] = await Promise.all(
      (["loser", "winner"] as const).map((side) => heirOf(side, verdict, rows, erased, workshop)),
    );
    const passed = <Row extends DecisionRow | VerdictRow>(row: Row): Row => ({
      ...row,
      ...(loser && erased.has(row.loserClaim ?? "") && { loserClaim: loser.row.id }),
      ...(winner && erased.has(row.winnerClaim ?? "") && { winnerClaim: winner.row.id }),
    });
    if (current && (cites(passed(current)) || cites(passed(verdict)))) {
      voided.push(current);
      continue;
    }
    draft.update("verdicts", passed(verdict));
    for (const row of rows.filter((each) => each.review !== null && cites(each))) {
      const won = winner &&
        erased.has(row.winnerClaim ?? "") && { episode: winner.row.episode, at: winner.statement.at };
      draft.update("decisions", { ...withoutNote(passed(row)), ...won });
    }
  }
  await draft.flush();
  if (voided.length > 0) await takeBack(voided, workshop);
  const takenBack = new Set(voided.map((row) => row.id));
  for (const row of await every()) {
    if (cites(row) || (takenBack.has(row.id) && row.review !== null)) draft.remove("decisions", row);
    // A note is carried from one version to the next.
    else if (row.review?.note != null) draft.update("decisions", withoutNote(row));
  }
  await draft.flush();
}

/** A claim that says what the erased one on this side did. */
async function heirOf(
  side: Side,
  verdict: VerdictRow,
  versions: readonly DecisionRow[],
  erased: Erased,
  { draft, rivalry }: Workshop,
): Promise<BoundClaim | undefined> {
  const bindings = [verdict, ...versions].map((row) => erased.get(row[`${side}Claim`] ?? "")).find(Boolean);
  if (!bindings) return undefined;
  const { statement: lost } = present(bindings.toSorted((a, b) => a.recordedFrom - b.recordedFrom).at(-1));
  const triple = among([verdict[`${side}Triple`], lost.triple]);
  const [statements, withdrawals] = await Promise.all([
    draft.find("statements", { index: "byRole", where: { triple } }),
    draft.find("withdrawals", { index: "key", where: { decision: verdict.decision } }),
  ]);
  const id = among([
    ...statements.map((row) => fromRow(row).statement.lead.claim),
    ...withdrawals.map((row) => row.claim),
  ]);
  const claims = (await draft.find("claims", { index: "key", where: { id } })).filter(
    (row) => row.retractedAt === null,
  );
  const oneTriple = verdict.loserTriple === verdict.winnerTriple;
  return (await bindStored(claims, draft, rivalry))
    .filter(({ statement }) => triple.in.includes(statement.triple) && isEnding(statement) === isEnding(lost))
    .filter(({ statement }) => !oneTriple || isDeepStrictEqual(statement.attributes, lost.attributes))
    .sort((a, b) => Math.abs(a.statement.at - lost.at) - Math.abs(b.statement.at - lost.at))[0];
}
