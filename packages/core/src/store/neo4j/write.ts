import { randomInt } from "node:crypto";
import type { ManagedTransaction, Session } from "neo4j-driver";
import { ErstwhileError } from "../../errors.ts";
import type { Transaction } from "../store.ts";
import { explained } from "./failures.ts";
import { GROUP_LABEL } from "./names.ts";
import { entitiesIn, linkFacts, refreshEntities, unlinkFacts } from "./projection.ts";
import { type Reply, readerOf } from "./reader.ts";
import { rowChanges } from "./row-changes.ts";
import { run, runAll, type Statement, statement } from "./statement.ts";

/** How many of a group's latest writes can be recognised by a writer that never heard whether its commit landed. */
const RECEIPTS = 64;
const IN_DOUBT = "This write may or may not have been stored. ";

/** Setting a property takes the node's lock until the transaction ends. That is how writes take turns across processes. */
const TAKE_TURN = `
  MERGE (g:${GROUP_LABEL} {group: $p.group}) SET g.lastWrite = $p.receipt
  WITH g, coalesce(g.receipts, []) AS earlier
  SET g.writes = coalesce(g.writes, 0.0) + 1, g.receipts = [$p.receipt] + earlier[..${RECEIPTS - 1}]
  RETURN g.writes, CASE WHEN $p.retrying THEN earlier ELSE [] END`;

export interface Written<Result> {
  readonly result: Result;
  /** The group's `lastWrite` as this write left it. */
  readonly receipt: number;
}

/** Runs `work` in a managed transaction, again after a passing failure, and commits it at most once. */
export async function write<Result>(
  session: Session,
  group: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Written<Result>> {
  /** The latest attempt that got as far as its commit. */
  let sent: (Written<Result> & { readonly turn: number }) | undefined;
  try {
    return await session.executeWrite(async (managed) => {
      const receipt = randomInt(2 ** 47);
      const locked = run(managed, statement(TAKE_TURN, { group, receipt, retrying: sent !== undefined }));
      const [turn, earlier] = (await locked) as [number, number[]];
      if (sent && earlier.includes(sent.receipt)) return { result: sent.result, receipt };
      if (sent && turn - sent.turn > RECEIPTS) {
        throw new ErstwhileError("UNAVAILABLE", `The connection to Neo4j was lost. ${IN_DOUBT}`.trim());
      }
      sent = undefined;
      sent = { result: await attempt(managed, group, work), receipt, turn };
      return sent;
    });
  } catch (error) {
    throw explained(error, sent ? IN_DOUBT : "Nothing was stored. ");
  }
}

async function attempt<Result>(
  managed: ManagedTransaction,
  group: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  let open = true;
  let failure: unknown;
  const send = async (statements: readonly Statement[]): Promise<unknown[][]> => {
    if (!open) throw new Error("This transaction has ended.");
    try {
      return await runAll(managed, statements);
    } catch (error) {
      // Later statements fail only because this one did, and it is this error that says whether to try again.
      failure ??= error;
      throw failure;
    }
  };
  const reader = readerOf(group, async (statements) => (await send(statements)) as Reply[]);
  const entities = new Set<string>();
  try {
    const result = await work({
      ...reader,
      async apply(changes) {
        for (const id of entitiesIn(changes)) entities.add(id);
        await send([...unlinkFacts(group, changes), ...rowChanges(group, changes), ...linkFacts(group, changes)]);
      },
    });
    if (entities.size > 0) await send([await refreshEntities(group, reader, [...entities])]);
    return result;
  } finally {
    open = false;
  }
}
