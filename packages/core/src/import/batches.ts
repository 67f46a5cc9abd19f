import { ErstwhileError } from "../errors.ts";
import type { Columns } from "./columns.ts";
import { type ImportKind, NeedsOption } from "./options.ts";
import type { Row, Source } from "./read/row.ts";
import { type Reading, RowReader } from "./row-reader.ts";
import type { Item, Reject, Sink } from "./sink.ts";

/** One commit. It is short, so that other writers get their turn and a reviewer can read its episode. */
const MOST_ROWS = 500;
const MOST_CHARACTERS = 200_000;

export interface Batch<Said> {
  readonly items: Item<Said>[];
  readonly rejects: Reject[];
}

export interface Pass<Said> extends Reading {
  readonly source: Source;
  readonly columns: Columns;
  readonly kind: ImportKind;
  readonly rowsPerCommit: number | undefined;
  readonly sink: Sink<Said>;
}

/** Reads and checks the whole file, a batch at a time. */
export async function* batchesOf<Said>(pass: Pass<Said>): AsyncGenerator<Batch<Said>> {
  const { source, columns, kind, sink } = pass;
  const mostRows = Math.min(pass.rowsPerCommit ?? MOST_ROWS, MOST_ROWS);
  const check = sink.checker();
  let batch: Batch<Said> = { items: [], rejects: [] };
  let characters = 0;
  let position = 0;
  for await (const row of source.rows()) {
    position++;
    try {
      if (row.problem) batch.rejects.push({ row, reason: row.problem });
      else batch.items.push({ row, ...check(new RowReader(row, columns.layout(kind, row.columns), pass), position) });
    } catch (error) {
      if (error instanceof NeedsOption) error.message = `Line ${row.line}, ${error.message}`;
      if (error instanceof NeedsOption || !(error instanceof ErstwhileError)) throw error;
      batch.rejects.push({ row, reason: error.message });
    }
    characters += lengthOf(row);
    if (batch.items.length + batch.rejects.length < mostRows && characters < MOST_CHARACTERS) continue;
    yield batch;
    batch = { items: [], rejects: [] };
    characters = 0;
  }
  if (batch.items.length + batch.rejects.length > 0) yield batch;
}

function lengthOf({ cells }: Row): number {
  return cells.reduce<number>((sum, cell) => sum + (typeof cell === "string" ? cell : JSON.stringify(cell)).length, 0);
}
