import { badInput, ErstwhileError } from "../errors.ts";

export interface JsonLine {
  readonly number: number;
  readonly bytes: number;
  readonly value: unknown;
}

const LONGEST_LINE_MIB = 64;
const NEWLINE = 0x0a;
/** It drops a byte order mark. */
const decoder = new TextDecoder("utf-8", { fatal: true });

/** The values in a stream of JSON Lines. Unlike `readline`, it bounds a line and refuses bytes that are not UTF-8. */
export async function* jsonLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<JsonLine> {
  let number = 1;
  let pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      bytes += end - start;
      start = end;
      if (bytes > LONGEST_LINE_MIB * 2 ** 20) {
        throw new ErstwhileError("LIMIT_EXCEEDED", `Line ${number} is longer than ${LONGEST_LINE_MIB} MiB.`);
      }
      if (chunk[end - 1] !== NEWLINE) break;
      const value = parse(pieces, number, "is not JSON in UTF-8");
      if (value !== undefined) yield { number, bytes, value };
      number++;
      pieces = [];
      bytes = 0;
    }
  }
  const value = parse(pieces, number, "is cut off, or is not JSON in UTF-8");
  if (value !== undefined) yield { number, bytes, value };
}

/** Undefined for a blank line. */
function parse(pieces: readonly Uint8Array[], number: number, problem: string): unknown {
  try {
    const text = decoder.decode(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces));
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch {
    throw badInput(`Line ${number} ${problem}.`);
  }
}
