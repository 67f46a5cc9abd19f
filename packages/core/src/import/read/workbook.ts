import { readFile, stat } from "node:fs/promises";
import type { Json } from "@erstwhile/ontology";
import { unzipSync, zipSync } from "fflate";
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
    const bytes = withErrorsAsText(await readFile(path));
    return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      lines: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) })),
    }));
  } catch (error) {
    if (error instanceof ErstwhileError) throw error;
    throw badInput("The file is not an xlsx workbook, or is damaged or has a password. Save it again, or as CSV.");
  }
}

/** The reader takes a cell such as #N/A for an empty one, which would quietly leave a fact without its end. */
function withErrorsAsText(workbook: Buffer): Buffer {
  let unpacked = 0;
  const files = unzipSync(workbook, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      unpacked += originalSize;
      checkSize(unpacked);
      return true;
    },
  });
  for (const [name, bytes] of Object.entries(files)) {
    const xml = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (!xml.includes(' t="e"')) continue;
    files[name] = Buffer.from(xml.toString().replace(/(<(?:\w+:)?c\b[^<>]*) t="e"/g, '$1 t="str"'));
  }
  return Buffer.from(zipSync(files, { level: 0 }).buffer);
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
