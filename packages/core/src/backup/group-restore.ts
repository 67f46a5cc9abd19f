import { randomUUID } from "node:crypto";
import { ErstwhileError, quoted } from "../errors.ts";
import { lastCommitRow, RESTORING } from "../store/latest-commit.ts";
import type { CommitRow } from "../store/rows.ts";
import type { Changes, RowsByTable, Store } from "../store/store.ts";
import { tableNames } from "./format.ts";
import { groupState } from "./group-state.ts";
import { pages } from "./pages.ts";

/**
 * The restore of one group, which is too large for one transaction. From `begin` until `finish` or `abandon` the group
 * holds a mark, which closes it to reads and writes, and tells a later restore that its rows may be thrown away.
 */
export class GroupRestore {
  readonly #store: Store;
  readonly #group: string;
  readonly #mark: CommitRow = { recordedAt: RESTORING, kind: "RESTORE", about: randomUUID() };

  constructor(store: Store, group: string) {
    this.#store = store;
    this.#group = group;
  }

  /** Takes over from any other restore, since a dead one cannot be told from a slow one. */
  async begin(): Promise<void> {
    const marks = { commits: [this.#mark] };
    const state = await this.#store.write(this.#group, async (transaction) => {
      const state = await groupState(transaction);
      if (state === "HAS_DATA") throw alreadyThere([this.#group]);
      await transaction.apply(state === "EMPTY" ? { insert: marks } : { update: marks });
      return state;
    });
    if (state === "PARTLY_RESTORED") await this.#clear();
  }

  insert(rows: RowsByTable): Promise<void> {
    return this.#apply({ insert: rows });
  }

  finish(): Promise<void> {
    return this.#apply({ remove: { commits: [this.#mark] } });
  }

  async abandon(): Promise<void> {
    await this.#clear();
    await this.finish();
  }

  async #clear(): Promise<void> {
    for (const table of tableNames().reverse()) {
      for await (const page of pages(this.#store.read(this.#group), table)) {
        const rows = page.rows.filter((row) => table !== "commits" || row.recordedAt !== RESTORING);
        await this.#apply({ remove: { [table]: rows } });
      }
    }
  }

  #apply(changes: Changes): Promise<void> {
    return this.#store.write(this.#group, async (transaction) => {
      if ((await lastCommitRow(transaction))?.about !== this.#mark.about) {
        throw new ErstwhileError("CONFLICT", `Another restore has taken over the group ${quoted(this.#group)}.`);
      }
      await transaction.apply(changes);
    });
  }
}

export function alreadyThere(groups: readonly string[]): ErstwhileError {
  const names = groups.slice(0, 5).map(quoted).join(", ") + (groups.length > 5 ? ` and ${groups.length - 5} more` : "");
  return new ErstwhileError(
    "CONFLICT",
    `The store already has data in ${names}. Restore into another store, or leave out such groups with --skip-existing.`,
  );
}
