import type { Subject } from "./edition.ts";
import { bare, REJECTED_COLUMNS } from "./fields.ts";
import type { Row, Source } from "./read/row.ts";
import type { Reject } from "./sink.ts";
import { BOM, csvLines } from "./spreadsheet-text.ts";

const OWN = REJECTED_COLUMNS.map(bare);

export function isRejectsFile({ columns }: Row): boolean {
  return columns.some((column) => OWN.includes(bare(column)));
}

/** It bears the import's name, so that importing it continues the import, and is never the file that is being read. */
export function rejectsName({ name, file }: Subject, shape: Source["shape"]): string {
  const earlier = /(\.rejects)+(?=\.\w+$)/.exec(file)?.[0] ?? "";
  return `${name.replace(/[/\\]/g, "_")}${earlier}.rejects.${shape === "table" ? "csv" : "jsonl"}`;
}

/** The rejected rows as they were, after their line and reason, so that the file can be fixed and imported itself. */
export function rejectsText(rejects: readonly Reject[], shape: Source["shape"], first: boolean): string {
  const [sample] = rejects;
  if (!sample) return "";
  const kept = <Cell>(cells: readonly Cell[], { columns }: Row): Cell[] =>
    cells.filter((_, index) => !OWN.includes(bare(columns[index] ?? "")));
  const headerOf = (row: Row): string[] => [...REJECTED_COLUMNS, ...kept(row.columns, row)];
  const rows = rejects.map(({ row, reason }) => ({ row, cells: [row.line, reason, ...kept(row.cells, row)] }));
  if (shape === "table")
    return (first ? BOM + csvLines([headerOf(sample.row)]) : "") + csvLines(rows.map(({ cells }) => cells));
  return rows
    .map(
      ({ row, cells }) => `${JSON.stringify(Object.fromEntries(headerOf(row).map((name, at) => [name, cells[at]])))}\n`,
    )
    .join("");
}
