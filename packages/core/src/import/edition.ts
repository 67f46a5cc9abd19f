import { present } from "../collections.ts";
import { digest } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Parts } from "../parts.ts";
import type { Query } from "../store/query.ts";
import type { ImportRow } from "../store/tables/imports.ts";
import { instant, type Moment } from "../time/moment.ts";
import type { ImportKind } from "./options.ts";

export interface Subject {
  readonly group: string;
  readonly kind: ImportKind;
  readonly name: string;
  /** The file's own name, which may differ between the runs of one import. */
  readonly file: string;
  readonly referenceTime: Moment | null;
  readonly dryRun: boolean;
}

/** The import that a run adds to. It is stored with the first new row, and fixes when all of its rows were stated. */
export class Edition {
  readonly subject: Subject;
  row: ImportRow | undefined;
  readonly #parts: Parts;
  #latest: ImportRow | undefined;
  #rows = 0;

  constructor(subject: Subject, parts: Parts) {
    this.subject = subject;
    this.#parts = parts;
  }

  /** The latest import under this name, and at this reference time if one was given. */
  async earlier(): Promise<ImportRow | undefined> {
    const [[latest] = []] = await this.#parts.store.read(this.subject.group).find("imports", [this.#query()]);
    this.#latest = latest;
    return latest;
  }

  settle(rows: number, continues: boolean): void {
    this.#rows = rows;
    this.row = continues ? this.#latest : undefined;
  }

  async begin(): Promise<ImportRow> {
    const { group, referenceTime } = this.subject;
    this.row ??= await this.#parts.ledger.write(group, async ({ draft }) => {
      const [latest] = await draft.find("imports", this.#query());
      // Another run of the same file has begun since this one looked.
      if (latest && latest.id !== this.#latest?.id && latest.rows === this.#rows) return { result: latest };
      const { at, precision, offset } = referenceTime ?? instant(draft.recordedAt);
      const row: ImportRow = {
        id: draft.nextId(),
        name: this.#name(),
        referenceTime: at,
        referencePrecision: precision,
        referenceOffset: offset,
        rows: this.#rows,
        marked: 0,
        complete: false,
      };
      draft.insert("imports", row);
      return { result: row };
    });
    return this.row;
  }

  async complete(): Promise<void> {
    if (!this.row || this.row.complete || this.subject.dryRun) return;
    await this.#parts.ledger.write(this.subject.group, async ({ draft }) => {
      draft.update("imports", { ...(await this.stored(draft)), complete: true });
      return { result: undefined };
    });
  }

  /** As it stands in this commit. If the group was erased meanwhile, it is stored again. */
  async stored(draft: Draft): Promise<ImportRow> {
    const row = present(this.row);
    const [stored] = await draft.find("imports", { index: "key", where: { id: row.id } });
    if (stored) return stored;
    draft.insert("imports", row);
    await draft.flush();
    return row;
  }

  /** What all of its episodes have, and no others. */
  get sourceDescription(): string {
    const { id } = present(this.row);
    return `Import of ${this.subject.name} (${id})`;
  }

  get stated(): Moment {
    const { referenceTime, referencePrecision, referenceOffset } = present(this.row);
    return { at: referenceTime, precision: referencePrecision, offset: referenceOffset };
  }

  #name(): string {
    return digest([this.subject.kind, this.subject.name]);
  }

  #query(): Query<"imports"> {
    const where = { name: this.#name(), referenceTime: this.subject.referenceTime?.at };
    return { index: "byName", where, order: { by: ["id"], descending: true }, limit: 1 };
  }
}
