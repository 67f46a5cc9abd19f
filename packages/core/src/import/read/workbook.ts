import { readFile, stat } from "node:fs/promises";
import type { Json } from "@erstwhile/ontology";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { badInput, ErstwhileError } from "../../errors.ts";
import type { Line } from "./row.ts";

/** A workbook is read whole, so it is the one format with a limit on its size. */
const MOST_UNPACKED_MIB = 128;

export interface Sheet {
  readonly name: string;
  readonly lines: readonly Line[];
}

export async function sheetsOf(path: string): Promise<Sheet[]> {
  try {
    checkSize((await stat(path)).size);
    const bytes = await readFile(path);
    let unpacked = 0;
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        unpacked += originalSize;
        return false;
      },
    });
    checkSize(unpacked);
    return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      lines: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) })),
    }));
  } catch (error) {
    if (error instanceof ErstwhileError) throw error;
    throw badInput("The file is not an xlsx workbook, or is damaged or has a password. Save it again, or as CSV.");
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MOST_UNPACKED_MIB * 2 ** 20) return;
  const message = `The workbook unpacks to more than ${MOST_UNPACKED_MIB} MiB. Save it as CSV, which has no limit.`;
  throw new ErstwhileError("LIMIT_EXCEEDED", message);
}

/** A spreadsheet's time has no zone, and is a fraction of a day that may fall just short of its second. */
function cellOf(cell: unknown): Json {
  if (!(cell instanceof Date)) return cell as Json;
  const rounded: string | null = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON();
  return rounded?.replace(/(T00:00:00)?\.000Z$/, "") ?? "#NUM!";
}
