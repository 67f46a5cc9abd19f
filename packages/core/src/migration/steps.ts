// A migration's steps. The group is not served until the last is done, so each may leave the rest out of step.
import { isDeepStrictEqual } from "node:util";
import { groupBy, present } from "../collections.ts";
import type { Mark } from "../fold/stretches.ts";
import { conflictsOf } from "../fold/truces.ts";
import { bindStored } from "../refold/bound-claim.ts";
import { fromRow } from "../refold/kept-statement.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, EntityRow, FactRow, StatementRow, ValueRow, VerdictRow, WithdrawalRow } from "../store/rows.ts";
import { type Batch, type Step, through } from "./batch.ts";
import { rebuildProfiles, rematch } from "./identity.ts";
import { RETURNING, rewriteEpisode, SET_ASIDE } from "./rewrite-episode.ts";

export const STEPS: readonly Step[] = [
  through("episodes", (rows, batch) => Promise.all(rows.map(({ id }) => rewriteEpisode(id, batch)))),
  // A rename changes no belief, so it goes back through history, and an earlier `knownAt` reads under the new names.
  through("entities", renameEntities, { when: ({ renames }) => renames.types?.length }),
  through("facts", renameFacts, { when: ({ renames }) => renames.relations?.length || renames.attributes?.length }),
  through("values", renameValues, { when: ({ renames }) => renames.attributes?.length }),
  through("verdicts", restateTruces),
  through("statements", refile),
  through("statements", foldAgain),
  through("withdrawals", bringBack, { where: { decision: RETURNING } }),
  through("profiles", rebuildProfiles),
  through("profiles", rematch),
];

function renameEntities(rows: readonly EntityRow[], { draft, plan }: Batch): undefined {
  for (const row of rows) {
    const type = plan.renaming.type(row.type);
    if (type !== row.type) draft.update("entities", { ...row, type });
  }
}

function renameFacts(rows: readonly FactRow[], { draft, plan: { renaming } }: Batch): undefined {
  for (const row of rows) {
    const relation = renaming.relation(row.relation);
    const marks = (row.marks as Mark[]).map(([name, since]) => [name && renaming.attribute(relation, name), since]);
    const next = { ...row, relation, attributes: renaming.attributes(relation, row.attributes), marks };
    if (!isDeepStrictEqual(next, row)) draft.update("facts", next);
  }
}

async function renameValues(rows: readonly ValueRow[], { draft, plan }: Batch): Promise<void> {
  const named = rows.filter(({ relation }) => plan.renames.attributes?.some(([, from]) => from === relation));
  const order = { by: ["recordedFrom"], descending: true } as const;
  await Promise.all(
    named.map(async (row) => {
      const [entity] = await draft.find("entities", { index: "key", where: { id: row.subject }, order, limit: 1 });
      const relation = plan.renaming.attribute(present(entity).type, row.relation);
      if (relation !== row.relation) draft.update("values", { ...row, relation });
    }),
  );
}

/** A truce names the values that it allows by digests, which a rename or a conversion changes. */
async function restateTruces(rows: readonly VerdictRow[], { draft }: Batch): Promise<void> {
  await Promise.all(
    rows
      .filter(({ conflicts }) => conflicts.length > 0)
      .map(async (row) => {
        const id = { in: [row.loserClaim, row.winnerClaim] };
        const [a, b] = await draft.find("claims", { index: "key", where: { id } });
        const fresh =
          a && b ? conflictsOf(a.attributes, b.attributes).filter((one) => !row.conflicts.includes(one)) : [];
        if (fresh.length > 0) draft.update("verdicts", { ...row, conflicts: [...row.conflicts, ...fresh] });
      }),
  );
}

/** Every statement is in its new slots before any is folded, so that a fold finds all the rivals. */
function refile(rows: readonly StatementRow[], { draft, rivalry }: Batch): undefined {
  for (const row of rows) {
    const [slot, otherSlot = null] = rivalry.slotsOf(fromRow(row).statement);
    if (slot !== row.slot || otherSlot !== row.otherSlot) draft.update("statements", { ...row, slot, otherSlot });
  }
}

/** The claims of a statement move together, since a refold takes those that stay to say what they did. */
async function foldAgain(rows: readonly StatementRow[], batch: Batch): Promise<void> {
  const { draft, rivalry, plan } = batch;
  const claims = await draft.find("claims", {
    index: "byStatement",
    where: { statement: { in: rows.map(({ id }) => id) } },
  });
  const [bound, asides] = await Promise.all([
    bindStored(claims, draft, rivalry),
    draft.find("withdrawals", {
      index: "key",
      where: { decision: SET_ASIDE, claim: { in: claims.map(({ id }) => id) } },
    }),
  ]);
  const aside = new Set(asides.map(({ claim }) => claim));
  const pairs = claims.map((claim, place) => ({ claim, next: aside.has(claim.id) ? null : present(bound[place]) }));
  const moving = [...groupBy(pairs, ({ claim }) => claim.statement).values()]
    .filter((own) => own.some(({ claim, next }) => next?.row.statement !== claim.statement))
    .flat();
  const touched = rows
    .map((row) => fromRow(row).statement)
    .filter(({ object, relation }) => object !== null && plan.changesRelation(relation))
    .map(({ triple }) => triple);
  const [removed, added] = [moving.map(({ claim }) => claim), moving.flatMap(({ next }) => next ?? [])];
  await refold({ removed, added, touched }, batch);
  for (const { claim, next } of moving) draft.update("claims", next?.row ?? { ...claim, statement: null });
}

async function bringBack(marks: readonly WithdrawalRow[], batch: Batch): Promise<void> {
  const { draft, rivalry } = batch;
  for (const mark of marks) draft.remove("withdrawals", mark);
  await draft.flush();
  const added = await bindStored(await freeClaims(marks, draft), draft, rivalry);
  await refold({ added }, batch);
  for (const { row } of added) draft.update("claims", row);
}

/** Those that no verdict keeps out. */
function freeClaims(marks: readonly WithdrawalRow[], draft: Batch["draft"]): Promise<ClaimRow[]> {
  return draft.find("claims", {
    index: "key",
    where: { id: { in: marks.map(({ claim }) => claim) } },
    filter: { not: { exists: { table: "withdrawals", index: "byClaim", on: { claim: "id" }, where: {} } } },
  });
}
