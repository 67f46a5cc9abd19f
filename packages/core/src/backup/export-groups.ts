import { ErstwhileError, quoted } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { headerLine, rowLines, tableNames, trailerLine } from "./format.ts";
import { groupState } from "./group-state.ts";
import { pages } from "./pages.ts";

export interface ExportOptions {
  /** By default, all that have data. */
  readonly groups?: readonly string[];
}

export interface Exported {
  readonly groups: readonly string[];
  readonly rows: number;
}

/** Hands the export to `write` piece by piece, waiting for each. Each group is as one of its commits left it. */
export async function exportGroups(
  store: Store,
  write: (text: string) => Promise<void>,
  options: ExportOptions = {},
): Promise<Exported> {
  const groups = await choose(store, options.groups);
  let rows = 0;
  await write(headerLine(groups));
  for (const group of groups) {
    await store.snapshot(group, async (reader) => {
      for (const table of tableNames()) {
        for await (const { texts } of pages(reader, table)) {
          await write(rowLines(group, table, texts));
          rows += texts.length;
        }
      }
    });
  }
  await write(trailerLine(rows));
  return { groups, rows };
}

async function choose(store: Store, asked: readonly string[] | undefined): Promise<string[]> {
  const groups: string[] = [];
  for (const group of new Set(asked ?? (await store.groups()))) {
    const state = await groupState(store.read(group));
    if (state === "HAS_DATA") groups.push(group);
    else if (asked) {
      const problem = state === "EMPTY" ? "has no data" : "is only partly restored";
      throw new ErstwhileError("NOT_FOUND", `The group ${quoted(group)} ${problem}.`);
    }
  }
  // An empty store is most often the wrong one, and its export must not replace a good backup.
  if (groups.length === 0) throw new ErstwhileError("NOT_FOUND", "The store has no data. Check --data and --store.");
  return groups;
}
