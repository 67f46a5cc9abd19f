import { keyOf, type Row } from "../backup/format.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { Cell, Query, Where } from "../store/query.ts";
import type { Progress } from "../store/tables/ontologies.ts";
import { type Rows, type TableName, tables } from "../store/tables.ts";
import type { Plan } from "./plan.ts";

/** One transaction of a migration. */
export interface Batch extends Workshop {
  readonly plan: Plan;
  readonly held: Set<string>;
  readonly claims: Record<keyof Progress["claims"], number>;
}

/** Deals with up to `limit` rows that come after a key. Returns the key to go on from, or null at the end. */
export type Step = (batch: Batch, after: readonly Cell[] | null, limit: number) => Promise<readonly Cell[] | null>;

interface Scope<T extends TableName> {
  readonly where?: Where<T>;
  /** The step has nothing to do unless this holds. */
  readonly when?: (plan: Plan) => unknown;
}

/** A step that goes through a table in the order of its key. */
export function through<T extends TableName>(
  table: T,
  work: (rows: Rows[T][], batch: Batch) => Promise<unknown> | undefined,
  { where = {}, when }: Scope<T> = {},
): Step {
  return async (batch, after, limit) => {
    if (when && !when(batch.plan)) return null;
    const order = { by: tables[table].indexes.key, after: after ?? undefined };
    const rows = await batch.draft.find(table, { index: "key", where, order, limit } as unknown as Query<T>);
    if (rows.length > 0) await work(rows, batch);
    return rows.length < limit ? null : keyOf(table, rows.at(-1) as unknown as Row);
  };
}
