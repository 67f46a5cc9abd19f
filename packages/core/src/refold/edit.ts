import { present } from "../collections.ts";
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

  const gone = new Set(removed.map(({ id }) => id));
  await Promise.all(
    [...new Set(removed.map(({ statement }) => present(statement)))].map(async (id) => {
      const [[row], claims] = await Promise.all([
        draft.find("statements", { index: "key", where: { id } }),
        claimsOf(id, draft),
      ]);
      const edit = editOf(fromRow(present(row)).statement);
      for (const claim of claims) if (gone.has(claim.id)) edit.removed.push(claim);
      edit.left = await bindStored(
        claims.filter((claim) => !gone.has(claim.id)),
        draft,
        rivalry,
      );
    }),
  );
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
