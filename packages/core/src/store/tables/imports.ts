import type { Precision } from "../../time/moment.ts";
import type { Tables } from "../table.ts";

/** One edition of an imported file. Its name is kept as a digest, so that only its episodes hold a user's text. */
export interface ImportRow {
  readonly id: string;
  readonly name: string;
  readonly referenceTime: number;
  readonly referencePrecision: Precision;
  readonly referenceOffset: number;
  /** The rows that the file had, good or bad. */
  readonly rows: number;
  /** The `position` of its next mark. */
  readonly marked: number;
  /** Whether a run has reached the end of the file with nothing rejected. */
  readonly complete: boolean;
}

/** Says that an import has stored a fact or an entity. It is written in the same commit. */
export interface ImportMarkRow {
  readonly import: string;
  readonly digest: string;
  readonly position: number;
  readonly episode: string;
}

export interface ImportRows {
  imports: ImportRow;
  importMarks: ImportMarkRow;
}

export const importTables = {
  imports: {
    columns: {
      id: "text",
      name: "text",
      referenceTime: "number",
      referencePrecision: "text",
      referenceOffset: "number",
      rows: "number",
      marked: "number",
      complete: "boolean",
    },
    indexes: { key: ["id"], byName: ["name", "id"] },
  },
  importMarks: {
    columns: { import: "text", digest: "text", position: "number", episode: "text" },
    indexes: { key: ["import", "digest"], byEpisode: ["episode"] },
  },
} as const satisfies Tables<ImportRows>;
