import type { ImportKind } from "./options.ts";

export interface ImportRequest {
  readonly group: string;
  /** A regular file. It is read twice. */
  readonly path: string;
  /** What the user calls it. By default, the last part of `path`. */
  readonly file?: string;
  /** `ImportOptions`, which are checked here. */
  readonly options?: unknown;
  /** At most, and by default, 500. Fewer keep other writers waiting for less long. */
  readonly rowsPerCommit?: number;
}

/** How an import stands after a batch. The last one has `done`. */
export interface ImportReport {
  readonly kind: ImportKind;
  readonly done: boolean;
  readonly rows: number;
  readonly added: number;
  /** Rows that were there already, or that repeat another. */
  readonly skipped: number;
  readonly rejected: number;
  /** Null until there is something stored. `id` is the `import` in the metadata of its episodes. */
  readonly import: {
    readonly id: string;
    readonly referenceTime: string;
    readonly sourceDescription: string;
    readonly continued: boolean;
  } | null;
  /** Each column of the first row, with the field that it was taken for. Null for attributes and the rest. */
  readonly columns: readonly { readonly column: string; readonly field: string | null }[];
  /** Columns whose values were left out, since these types declare no such attribute. */
  readonly ignored: readonly { readonly column: string; readonly types: readonly string[] }[];
  /** Types and relations that an open ontology admits without rules. */
  readonly undeclared: readonly string[];
  /** Those of this batch. */
  readonly rejects: readonly { readonly line: number; readonly reason: string }[];
  /** This batch's part of the rejects file. */
  readonly rejectsFile: { readonly name: string; readonly text: string };
}
