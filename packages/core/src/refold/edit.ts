import { groupBy, present } from "../collections.ts";
import type { Rivalry } from "../fold/rivalry.ts";
import type { Statement } from "../fold/statement.ts";
import type { Draft } from "../ledger/draft.ts";
import type { ClaimRow } from "../store/rows.ts";
import { type BoundClaim, bindStored, combine } from "./bound-claim.ts";
import { fromRow, type Stored } from "./kept-statement.ts";

/** The claims that a commit brings into the graph, and those that it takes out, as they were. */
export interface ClaimChanges {
  readonly added?: readonly BoundClaim[];
  readonly removed?: readonly ClaimRow[];
  /** Triples to fold again though their claims are the same, since a verdict on them came or went. */
  readonly touched?: readonly string[];
}

/** What a commit does to one statement. */
export interface Edit {
  /** Says where the statement lies. Its `stated` and `lead` may be out of date. */
  readonly target: Statement;
  readonly added: BoundClaim[];
  readonly removed: ClaimRow[];
  /** The claims that are left, if any were removed. */
  left?: readonly BoundClaim[];
}

/** The store still holds the claims as they were before the commit. */
export async function editsOf(
  { added = [], removed = [] }: ClaimChanges,
  draft: Draft,
  rivalry: Rivalry,
): Promise<Edit[]> {
  const edits = new Map<string, Edit>();
  const editOf = (target: Statement): Edit => {
    const edit = edits.get(target.id) ?? { target, added: [], removed: [] };
    edits.set(target.id, edit);
    return edit;
  };

  if (removed.length > 0) {
    const gone = new Set(removed.map(({ id }) => id));
    const ids = { in: [...new Set(removed.map(({ statement }) => present(statement)))] };
    const [rows, claims] = await Promise.all([
      draft.find("statements", { index: "key", where: { id: ids } }),
      draft.find("claims", { index: "byStatement", where: { statement: ids } }),
    ]);
    const staying = claims.filter(({ id }) => !gone.has(id));
    const statementOfClaim = new Map(staying.map(({ id, statement }) => [id, statement]));
    const left = groupBy(await bindStored(staying, draft, rivalry), ({ row }) => statementOfClaim.get(row.id));
    for (const row of rows) editOf(fromRow(row).statement).left = left.get(row.id) ?? [];
    for (const claim of claims)
      if (gone.has(claim.id)) present(edits.get(present(claim.statement))).removed.push(claim);
  }
  for (const claim of added) editOf(claim.statement).added.push(claim);
  return [...edits.values()];
}

/** Adds an edit that changes nothing for each other statement of these triples. */
export async function touch(
  edits: readonly Edit[],
  triples: readonly string[],
  draft: Draft,
): Promise<readonly Edit[]> {
  if (triples.length === 0) return edits;
  const edited = new Set(edits.map(({ target }) => target.id));
  const rows = await draft.find("statements", { index: "byRole", where: { triple: { in: [...new Set(triples)] } } });
  const others = rows.filter(({ id }) => !edited.has(id));
  return [...edits, ...others.map((row): Edit => ({ target: fromRow(row).statement, added: [], removed: [] }))];
}

/** The claim must be in the fold. */
export async function statementOf({ statement }: ClaimRow, draft: Draft): Promise<Stored> {
  return fromRow(present((await draft.find("statements", { index: "key", where: { id: present(statement) } }))[0]));
}

export function claimsOf(statement: string, draft: Draft): Promise<ClaimRow[]> {
  return draft.find("claims", { index: "byStatement", where: { statement } });
}

/** The statement once edited, unless no claim makes it any longer. */
export function applyEdit({ added, left }: Edit, stored: Statement | undefined): Statement | undefined {
  const accounts = [...(left ?? []), ...added].map(({ statement }) => statement);
  if (stored && !left) accounts.push(stored);
  return accounts.length > 0 ? accounts.reduce(combine) : undefined;
}
