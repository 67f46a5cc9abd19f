import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Ontology, Renames } from "@erstwhile/ontology";
import { tableNames } from "../backup/format.ts";
import { pages } from "../backup/pages.ts";
import { openSqliteStore } from "../store/sqlite/sqlite-store.ts";
import type { Store } from "../store/store.ts";
import type { TableName } from "../store/tables.ts";
import { type MigrationOptions, migrate } from "./migrate.ts";
import { type MigrationReport, reportOn } from "./report.ts";
import { type Fit, standingOf, Target } from "./standing.ts";

const GROUPS_AT_ONCE = 32;
/** No migration reads these. */
const NOT_COPIED: readonly TableName[] = ["embeddings", "extractions", "members", "communities"];

/** Brings the groups of a store to one ontology. It needs no engine, and servers may keep running. */
export class Migrations {
  readonly #store: Store;
  readonly #target: Target;

  constructor(store: Store, ontology: Ontology) {
    this.#store = store;
    this.#target = new Target(ontology);
  }

  /** How the ontology fits each of these groups. One that has it already costs one small read. */
  async survey(groups: readonly string[], renames: Renames = {}): Promise<Fit[]> {
    const fits: Fit[] = [];
    for (let first = 0; first < groups.length; first += GROUPS_AT_ONCE) {
      const some = groups.slice(first, first + GROUPS_AT_ONCE).map(async (group) => {
        const reader = this.#store.read(group);
        return this.#target.fit(group, await standingOf(reader), reader, renames);
      });
      fits.push(...(await Promise.all(some)));
    }
    return fits;
  }

  /** Null if the group has this ontology already, or has none. */
  apply(group: string, options: MigrationOptions = {}): Promise<MigrationReport | null> {
    return this.#run(this.#store, group, options);
  }

  /** What `apply` would report. It migrates a temporary copy, since no one transaction could hold a large group's. */
  async preview(group: string, options: MigrationOptions = {}): Promise<MigrationReport | null> {
    const folder = await mkdtemp(join(tmpdir(), "erstwhile-preview-"));
    try {
      const copy = await openSqliteStore(join(folder, "copy.db"));
      try {
        await this.#copy(group, copy);
        return await this.#run(copy, group, options);
      } finally {
        await copy.close();
      }
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async #run(store: Store, group: string, options: MigrationOptions): Promise<MigrationReport | null> {
    const progress = await migrate(store, group, this.#target, options);
    return progress && reportOn(progress, store.read(group));
  }

  #copy(group: string, copy: Store): Promise<void> {
    return this.#store.snapshot(group, async (reader) => {
      for (const table of tableNames().filter((name) => !NOT_COPIED.includes(name))) {
        for await (const { rows } of pages(reader, table))
          await copy.write(group, (transaction) => transaction.apply({ insert: { [table]: rows } }));
      }
    });
  }
}
