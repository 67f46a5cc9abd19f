import { lastCommitRow, RESTORING } from "../store/latest-commit.ts";
import type { Reader } from "../store/store.ts";
import { tableNames } from "./format.ts";

export async function groupState(reader: Reader): Promise<"EMPTY" | "PARTLY_RESTORED" | "HAS_DATA"> {
  const last = await lastCommitRow(reader);
  if (last) return last.recordedAt === RESTORING ? "PARTLY_RESTORED" : "HAS_DATA";
  for (const table of tableNames()) {
    const [count] = await reader.count(table, [{ index: "key", where: {}, limit: 1 }]);
    if (count) return "HAS_DATA";
  }
  return "EMPTY";
}
