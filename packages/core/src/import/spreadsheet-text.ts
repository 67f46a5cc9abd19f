// CSV in which no cell is a formula, and the way back.
import papa from "papaparse";

/** Tells Excel that the file is UTF-8. */
export const BOM = "\uFEFF";

/** Text that already starts with apostrophes gets one more, so that `withoutGuard` restores every text. */
const FORMULA = /^(?!-\d+(\.\d+)?$)'*[=+\-@\t\r]/;

export function csvLines(rows: readonly (readonly unknown[])[]): string {
  return rows.length === 0 ? "" : `${papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA })}\r\n`;
}

export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
