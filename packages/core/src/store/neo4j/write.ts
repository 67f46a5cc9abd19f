import { randomInt } from "node:crypto";
import type { Session } from "neo4j-driver";
import { ErstwhileError } from "../../errors.ts";
import type { Transaction } from "../store.ts";
import { explained } from "./failures.ts";
import { GROUP_LABEL } from "./names.ts";
import { Pipeline } from "./pipeline.ts";
import { entitiesIn, linkFacts, refreshEntities, unlinkFacts } from "./projection.ts";
import { type Reply, readerOf } from "./reader.ts";
import { rowChanges } from "./row-changes.ts";
import { statement } from "./statement.ts";

/** How many of a group's latest writes can be recognised by a writer that never heard whether its commit landed. */
const RECEIPTS = 64;
const IN_DOUBT = "This write may or may not have been stored. ";

/** Setting a property takes the node's lock until the transaction ends. That is how writes take turns across processes. */
const TAKE_TURN = `
  MERGE (g:${GROUP_LABEL} {group: $p.group}) SET g.lastWrite = $p.receipt
  WITH g, coalesce(g.receipts, []) AS earlier
  SET g.writes = coalesce(g.writes, 0.0) + 1, g.receipts = [$p.receipt] + earlier[..${RECEIPTS - 1}]
  RETURN g.writes, CASE WHEN $p.retrying THEN earlier ELSE [] END`;

type Turn = [turn: number, earlierReceipts: number[]];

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
      const pipeline = new Pipeline(managed);
      // The server runs statements in order, so a first attempt sends its reads without waiting for the lock.
      const locked = pipeline.ask([statement(TAKE_TURN, { group, receipt, retrying: sent !== undefined })]);
      const taken = async (): Promise<Turn> => (await locked)[0] as Turn;
      if (sent) {
        const [turn, earlier] = await taken();
        if (earlier.includes(sent.receipt)) return { result: sent.result, receipt };
        if (turn - sent.turn > RECEIPTS) {
          throw new ErstwhileError("UNAVAILABLE", `The connection to Neo4j was lost. ${IN_DOUBT}`.trim());
        }
      }
      sent = undefined;
      const result = await attempt(pipeline, group, work).finally(() => pipeline.close());
      sent = { result, receipt, turn: (await taken())[0] };
      return sent;
    });
  } catch (error) {
    throw explained(error, sent ? IN_DOUBT : "Nothing was stored. ");
  }
}

async function attempt<Result>(
  pipeline: Pipeline,
  group: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const reader = readerOf(group, (statements) => pipeline.ask(statements) as Promise<Reply[]>);
  const entities = new Set<string>();
  const result = await work({
    ...reader,
    async apply(changes) {
      for (const id of entitiesIn(changes)) entities.add(id);
      void pipeline.ask([...unlinkFacts(group, changes), ...rowChanges(group, changes), ...linkFacts(group, changes)]);
    },
  });
  if (entities.size > 0) void pipeline.ask([await refreshEntities(group, reader, [...entities])]);
  await pipeline.drained();
  return result;
}
