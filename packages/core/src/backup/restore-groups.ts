import { ErstwhileError, quoted } from "../errors.ts";
import type { RowsByTable, Store } from "../store/store.ts";
import { alreadyThere, GroupRestore } from "./group-restore.ts";
import { groupState } from "./group-state.ts";
import { jsonLines } from "./json-lines.ts";
import { type Batch, readBatches, readHeader } from "./read-export.ts";

export interface RestoreOptions {
  /** By default, all that the export holds. */
  readonly groups?: readonly string[];
  /** Leaves out the groups that already have data, where otherwise any of them refuses the whole restore. */
  readonly skipExisting?: boolean;
}

export interface Restored {
  readonly groups: readonly string[];
  readonly skipped: readonly string[];
  readonly rows: number;
}

/** No group opens until the whole export has been read and found good. */
export async function restoreGroups(
  store: Store,
  input: AsyncIterable<Uint8Array>,
  options: RestoreOptions = {},
): Promise<Restored> {
  const lines = jsonLines(input);
  try {
    const held = await readHeader(lines);
    const { groups, skipped } = await choose(store, held, options);
    return { groups, skipped, rows: await load(store, groups, readBatches(lines, held)) };
  } finally {
    await lines.return(undefined);
  }
}

async function choose(store: Store, held: readonly string[], options: RestoreOptions): Promise<Omit<Restored, "rows">> {
  const groups: string[] = [];
  const skipped: string[] = [];
  for (const group of new Set(options.groups ?? held)) {
    if (options.groups && !held.includes(group)) {
      throw new ErstwhileError("NOT_FOUND", `The export has no group ${quoted(group)}. Its first line lists them.`);
    }
    ((await groupState(store.read(group))) === "HAS_DATA" ? skipped : groups).push(group);
  }
  if (skipped.length > 0 && !options.skipExisting) throw alreadyThere(skipped);
  return { groups, skipped };
}

async function load(store: Store, groups: readonly string[], batches: AsyncIterable<Batch>): Promise<number> {
  const restores = new Map(groups.map((group) => [group, new GroupRestore(store, group)]));
  const begun: GroupRestore[] = [];
  let rows = 0;
  try {
    for (const restore of restores.values()) {
      await restore.begin();
      begun.push(restore);
    }
    for await (const batch of batches) {
      const restore = restores.get(batch.group);
      if (!restore) continue;
      await restore.insert(batch.rows as RowsByTable);
      rows += batch.count;
    }
  } catch (error) {
    // A group that cannot be cleared now keeps its mark, and the first error is the one to report.
    await Promise.allSettled(begun.map((restore) => restore.abandon()));
    throw error;
  }
  for (const restore of begun) await restore.finish();
  return rows;
}
