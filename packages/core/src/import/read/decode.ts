import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { NeedsOption } from "../options.ts";
import { LONGEST_ROW, tooLong } from "./row.ts";

export interface TextFile {
  readonly path: string;
  readonly encoding?: string;
}

/** The file's text in pieces, with every line end as a line feed. */
export async function* textOf({ path, encoding = "utf-8" }: TextFile): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let afterReturn = false;
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder?.decode(bytes, { stream: bytes !== undefined }) ?? "";
    } catch {
      const message = `The file is not ${decoder?.encoding} text. Name its encoding, such as --encoding windows-1252.`;
      throw new NeedsOption("encoding", message);
    }
  };
  for await (const bytes of createReadStream(path)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
    const text = decode(bytes);
    yield (afterReturn ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n");
    afterReturn = text.endsWith("\r");
  }
  yield decode();
}

export async function* linesOf(file: TextFile): AsyncGenerator<{ readonly line: number; readonly text: string }> {
  let line = 0;
  let rest = "";
  for await (const piece of textOf(file)) {
    const texts = (rest + piece).split("\n");
    rest = texts.pop() ?? "";
    for (const text of texts) yield { line: ++line, text };
    if (rest.length > LONGEST_ROW) throw tooLong(line + 1);
  }
  if (rest !== "") yield { line: line + 1, text: rest };
}
