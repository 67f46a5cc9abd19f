import { ErstwhileError, quoted } from "../errors.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import type { CommitRow } from "./rows.ts";
import type { Reader, Store } from "./store.ts";

/**
 * A restore takes many transactions, and keeps a commit at this time in the group until the last of them. Every read
 * and write starts from the latest commit, so each of them meets it at no further cost.
 */
export const RESTORING = FOREVER;

export async function lastCommitRow(reader: Reader): Promise<CommitRow | undefined> {
  const order = { by: ["recordedAt"], descending: true } as const;
  const [commits] = await reader.find("commits", [{ index: "key", where: {}, order, limit: 1 }]);
  return commits?.[0];
}

/** When the group last changed, or BEGINNING. It refuses a group that is only partly restored or erased. */
export async function latestCommit(reader: Reader, group: string): Promise<number> {
  const latest = await lastCommitRow(reader);
  if (latest?.recordedAt !== RESTORING) return latest?.recordedAt ?? BEGINNING;
  const [task, remedy] =
    latest.kind === "ERASE" ? ["erasure", "call eraseGroup"] : ["restore", "run `erstwhile restore`"];
  throw new ErstwhileError(
    "UNAVAILABLE",
    `The ${task} of the group ${quoted(group)} has not finished. If it was interrupted, ${remedy} again.`,
  );
}

/** The groups that can be read, with their latest commits: not those whose restore is unfinished, or left nothing. */
export async function committedGroups(store: Store): Promise<Map<string, number>> {
  const latest = async (group: string): Promise<[string, number]> => [
    group,
    (await lastCommitRow(store.read(group)))?.recordedAt ?? RESTORING,
  ];
  const commits = await Promise.all((await store.groups()).map(latest));
  return new Map(commits.filter(([, at]) => at !== RESTORING));
}
