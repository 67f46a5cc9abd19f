import type { Result } from "neo4j-driver";

export interface Statement {
  readonly text: string;
  readonly parameters: Readonly<Record<string, unknown>>;
}

/** A session or a transaction. A transaction sends statements without waiting, and runs them in the order sent. */
export interface Runner {
  run(text: string, parameters: Statement["parameters"]): Result;
}

/**
 * `text` reads its input from the map `$p`, since Neo4j plans afresh for each size of a bare list or string parameter.
 * Hints fix every plan, so none needs making again when the statistics move.
 */
export function statement(text: string, input: object, limit?: number): Statement {
  return {
    text: `CYPHER replan=skip ${text}`,
    parameters: limit === undefined ? { p: input } : { p: input, limit: BigInt(limit) },
  };
}

/** The values of the first record, if there is one. */
export async function run(runner: Runner, { text, parameters }: Statement): Promise<unknown[]> {
  const { records } = await runner.run(text, parameters);
  return records[0] ? [...records[0].values()] : [];
}

export function runAll(transaction: Runner, statements: readonly Statement[]): Promise<unknown[][]> {
  return Promise.all(statements.map((each) => run(transaction, each)));
}
