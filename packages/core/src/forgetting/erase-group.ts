import { tableNames } from "../backup/format.ts";
import { groupState } from "../backup/group-state.ts";
import { pages } from "../backup/pages.ts";
import type { Parts } from "../parts.ts";
import { lastCommitRow, RESTORING } from "../store/latest-commit.ts";
import type { CommitRow } from "../store/rows.ts";
import type { Changes, Transaction } from "../store/store.ts";
import { COUNTED, type Erased, emptyReceipt } from "./receipt.ts";

/**
 * Deletes a group's rows a page at a time. Until the last is gone the group holds a mark, as in a restore, so nothing
 * reads or writes half of it. The mark keeps the time of the latest commit, which the next one must come after.
 */
export async function eraseGroup(group: string, { store, ledger, now }: Parts): Promise<Erased> {
  const receipt = emptyReceipt();
  if ((await groupState(store.read(group))) === "EMPTY") return { recordedAt: now(), receipt };
  const mark = await store.write(group, close);
  /** False once another call has finished the work, after which the rows are new ones. */
  const apply = (changes: Changes): Promise<boolean> =>
    store.write(group, async (transaction) => {
      const last = await lastCommitRow(transaction);
      const closed = last?.recordedAt === RESTORING && last.about === mark.about;
      if (closed) await transaction.apply(changes);
      return closed;
    });

  // Commits go first: background work that finds its commit gone stores nothing.
  tables: for (const table of new Set(["commits" as const, ...tableNames()])) {
    const counted = COUNTED.find((name) => name === table);
    let last: unknown;
    for await (const page of pages(store.read(group), table)) {
      const rows = page.rows.filter((row) => table !== "commits" || row.recordedAt !== RESTORING);
      if (!(await apply({ remove: { [table]: rows } }))) break tables;
      if (!counted) continue;
      // The versions of one id lie together.
      for (const { id } of rows) {
        if (id !== last) receipt[counted]++;
        last = id;
      }
    }
  }
  const reopened: CommitRow = { recordedAt: Number(mark.about) + 1, kind: "ERASE", about: "" };
  await apply({ remove: { commits: [mark] }, insert: { commits: [reopened] } });
  // A commit of the ledger's own tells the followers.
  const recordedAt = await ledger.write(group, async ({ draft }) => ({
    result: draft.recordedAt,
    commit: { kind: "ERASE", about: "" },
  }));
  return { recordedAt, receipt };
}

/** Takes over from an erasure or a restore that has not finished. */
async function close(transaction: Transaction): Promise<CommitRow> {
  const order = { by: ["recordedAt"], descending: true } as const;
  const [commits = []] = await transaction.find("commits", [{ index: "key", where: {}, order, limit: 2 }]);
  const earlier = commits.find(({ recordedAt }) => recordedAt === RESTORING);
  if (earlier?.kind === "ERASE") return earlier;
  const latest = commits.find((commit) => commit !== earlier)?.recordedAt ?? 0;
  const mark: CommitRow = { recordedAt: RESTORING, kind: "ERASE", about: String(latest) };
  await transaction.apply({ [earlier ? "update" : "insert"]: { commits: [mark] } });
  return mark;
}
