import type { Json } from "@erstwhile/ontology";
import { ErstwhileError } from "../../errors.ts";

/** The most characters in one row, record or line. */
export const LONGEST_ROW = 2_000_000;

/** A row of a table or a sheet, before it is known which is the header. */
export interface Line {
  readonly line: number;
  readonly cells: readonly Json[];
}

export interface Row extends Line {
  /** The rows of a table share one array. */
  readonly columns: readonly string[];
  /** Why it cannot be read at all. */
  readonly problem?: string;
}

/** A file that can be read any number of times. */
export interface Source {
  /** In a table all rows have the same columns. In JSON, text is never a number. */
  readonly shape: "table" | "records";
  /** Whether it was saved the way of countries that write 1.234 for over a thousand. */
  readonly semicolons?: boolean;
  rows(): AsyncIterable<Row>;
}

export function isBlank(cell: Json | undefined): boolean {
  return cell == null || (typeof cell === "string" && cell.trim() === "");
}

export function tooLong(line: number): ErstwhileError {
  return new ErstwhileError("LIMIT_EXCEEDED", `Line ${line} starts a row of more than ${LONGEST_ROW} characters.`);
}
