import { badInput, quoted } from "../errors.ts";
import { within } from "../ingest/text.ts";
import { RESTORING } from "../store/latest-commit.ts";
import type { Cell } from "../store/query.ts";
import type { TableName } from "../store/tables.ts";
import { keyOf, parseHeader, parseLine, type Row, type RowLine } from "./format.ts";
import type { JsonLine } from "./json-lines.ts";
import { BATCH } from "./pages.ts";

export interface Batch {
  readonly group: string;
  readonly rows: { [T in TableName]?: Row[] };
  count: number;
  bytes: number;
}

/** The groups that the export holds. */
export async function readHeader(lines: AsyncIterator<JsonLine>): Promise<string[]> {
  const first = await lines.next();
  if (first.done) throw badInput("The export is empty.");
  return at(first.value, parseHeader);
}

/** The checked rows that follow the header. It ends without an error only if the export is whole. */
export async function* readBatches(lines: AsyncIterable<JsonLine>, groups: readonly string[]): AsyncGenerator<Batch> {
  const lastKeys: LastKeys = new Map(groups.map((group) => [group, new Map()]));
  let batch: Batch | undefined;
  let rows = 0;
  let ended = false;
  for await (const line of lines) {
    const parsed = at(line, (value) => {
      if (ended) throw badInput("The export has already ended. Restore each file by itself.");
      const parsed = parseLine(value);
      if (typeof parsed !== "number") checkPlace(parsed, lastKeys);
      else if (parsed !== rows) throw badInput(`${parsed} rows were exported, but the file has ${rows}.`);
      return parsed;
    });
    if (typeof parsed === "number") {
      ended = true;
      continue;
    }
    const { group, table, row } = parsed;
    if (batch && (batch.group !== group || batch.count >= BATCH.rows || batch.bytes >= BATCH.characters)) {
      yield batch;
      batch = undefined;
    }
    batch ??= { group, rows: {}, count: 0, bytes: 0 };
    batch.rows[table] ??= [];
    batch.rows[table].push(row);
    batch.count++;
    batch.bytes += line.bytes;
    rows++;
  }
  if (!ended) throw badInput(`The export is cut off: it stops after ${rows} rows, without its closing line.`);
  if (batch) yield batch;
}

function at<Result>({ number, value }: JsonLine, read: (value: unknown) => Result): Result {
  return within(
    () => `Line ${number}`,
    () => read(value),
  );
}

type LastKeys = ReadonlyMap<string, Map<TableName, readonly Cell[]>>;

/** Rows come in the order of their keys, so remembering one key for each table is enough to find any repeat. */
function checkPlace({ group, table, row }: RowLine, lastKeys: LastKeys): void {
  const keys = lastKeys.get(group);
  if (!keys) throw badInput(`The group ${quoted(group)} is not in the header.`);
  if (table === "commits" && Number(row.recordedAt) >= RESTORING) throw badInput("recordedAt: It is too late.");
  const key = keyOf(table, row);
  const last = keys.get(table);
  if (last && !follows(key, last)) throw badInput(`This row of ${table} is a repeat, or is out of order.`);
  keys.set(table, key);
}

function follows(key: readonly Cell[], last: readonly Cell[]): boolean {
  const differs = key.findIndex((cell, index) => cell !== last[index]);
  const [mine, other] = [key[differs], last[differs]];
  // Stores sort text by code point, as UTF-8 does and JavaScript's `>` does not.
  if (typeof mine === "string") return Buffer.compare(Buffer.from(mine), Buffer.from(String(other))) > 0;
  return Number(mine) > Number(other);
}
