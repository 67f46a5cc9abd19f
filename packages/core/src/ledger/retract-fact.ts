import { isEnding } from "../fold/statement.ts";
import type { Commit, RetractFactInput } from "../ingest/inputs.ts";
import { claimsOf, statementOf } from "../refold/edit.ts";
import { fromRow, type Stored } from "../refold/kept-statement.ts";
import { refold } from "../refold/refold.ts";
import type { FactRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { citedClaim, currentFact } from "./current-fact.ts";
import type { Draft } from "./draft.ts";
import type { Ledger } from "./ledger.ts";

/** Says that a fact was never true, by taking its claims out of the fold. Whatever it had closed or corrected returns. */
export async function retractFact({ group, id }: RetractFactInput, ledger: Ledger): Promise<Commit> {
  return ledger.write(group, async (workshop) => {
    const { draft } = workshop;
    const statements = await statementsBehind(await currentFact(id, draft), draft);
    const removed = (await Promise.all(statements.map(({ row }) => claimsOf(row.id, draft)))).flat();
    await refold({ removed }, workshop);
    for (const claim of removed) draft.update("claims", { ...claim, retractedAt: draft.recordedAt, statement: null });
    return { result: { recordedAt: draft.recordedAt }, commit: { kind: "RETRACT_FACT", about: id } };
  });
}

export async function statementsBehind(fact: FactRow, draft: Draft): Promise<Stored[]> {
  const { triple } = (await statementOf(await citedClaim(fact.id, draft), draft)).row;
  return behind(fact, (await draft.find("statements", { index: "byRole", where: { triple } })).map(fromRow));
}

/** The statements that make a fact, and those that it hides, which would otherwise take its place. */
function behind({ id, validFrom, validTo }: FactRow, triple: readonly Stored[]): Stored[] {
  const cited = triple.filter(({ links }) => links.some(([fact]) => fact === id));
  const own = cited.filter(({ links }) => links.every(([fact]) => fact === id));
  const starts = triple.filter(({ statement, outcome }) => !isEnding(statement) && outcome.end !== null);
  const next = starts.reduce((first, { statement: { at } }) => (at >= validTo ? Math.min(first, at) : first), FOREVER);
  const hidden = triple.filter(({ statement, links }) => {
    if (links.length > 0) return false;
    return isEnding(statement)
      ? statement.at > validFrom && statement.at <= next
      : statement.at >= validFrom && statement.at < next;
  });
  // A claim that other facts cite too is spared if this fact has a start of its own to lose.
  return [...(own.some(({ statement }) => !isEnding(statement)) ? own : cited), ...hidden];
}
