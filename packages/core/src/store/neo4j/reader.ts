import { groupBy } from "../../collections.ts";
import type { Query } from "../query.ts";
import type { Reader } from "../store.ts";
import type { TableName } from "../tables.ts";
import { decoder } from "./cells.ts";
import { compile } from "./compile.ts";
import { describe, GROUP_LABEL } from "./names.ts";
import { type Statement, statement } from "./statement.ts";

/** The answers to a statement's queries, and which write to the group was the latest once they had been found. */
export type Reply = [answers: unknown[], lastWrite: number | null];

export type Ask = (statements: readonly Statement[]) => Promise<Reply[]>;

/** Naming each column in the text would double the time that a statement takes to plan. */
const ROWS = "WITH properties(n0) AS row RETURN collect([column IN $p.columns | row[column]])";

/** Queries of one shape share a statement, in which each has its own seek, order and limit. */
export function readerOf(group: string, ask: Ask): Reader {
  async function answer<T extends TableName>(
    table: T,
    queries: readonly Query<T>[],
    result: string,
    columns: readonly string[] = [],
  ): Promise<unknown[]> {
    const compiled = queries.map((query, position) => ({ ...compile(table, query), limit: query.limit, position }));
    const batches = [...groupBy(compiled, ({ text, limit }) => `${limit} ${text}`).values()];
    const replies = await ask(
      batches.map((batch) =>
        statement(
          `UNWIND $p.queries AS q CALL (q) { ${batch[0]?.text} ${result} AS answer }
           WITH collect(answer) AS answers
           OPTIONAL MATCH (g:${GROUP_LABEL} {group: $p.group}) USING INDEX SEEK g:${GROUP_LABEL}(group)
           RETURN answers, g.lastWrite`,
          { group, columns, queries: batch.map(({ cells }) => cells) },
          batch[0]?.limit,
        ),
      ),
    );
    const answers = new Array<unknown>(queries.length);
    batches.forEach((batch, which) => {
      batch.forEach(({ position }, turn) => {
        answers[position] = replies[which]?.[0][turn];
      });
    });
    return answers;
  }

  return {
    async find(table, queries) {
      const found = await answer(table, queries, ROWS, Object.keys(describe(table).columns));
      const decode = decoder(table);
      return (found as unknown[][][]).map((rows) => rows.map(decode));
    },
    count: async (table, queries) => (await answer(table, queries, "RETURN toFloat(count(*))")) as number[],
  };
}
