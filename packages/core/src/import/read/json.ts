import type { Json, JsonObject } from "@erstwhile/ontology";
import { JSONParser, TokenType } from "@streamparser/json";
import { badInput, ErstwhileError, quoted } from "../../errors.ts";
import { NeedsOption } from "../options.ts";
import { linesOf, type TextFile, textOf } from "./decode.ts";
import { LONGEST_ROW, type Row, tooLong } from "./row.ts";

export async function* jsonLines(file: TextFile): AsyncGenerator<Row> {
  for await (const { line, text } of linesOf(file)) {
    if (text.trim() === "") continue;
    let value: Json;
    try {
      value = JSON.parse(text);
    } catch {
      yield { line, columns: ["unread"], cells: [text], problem: "The line is not JSON." };
      continue;
    }
    yield rowOf(line, value);
  }
}

/** The items of the file's array, or of the array at `list`. */
export async function* jsonItems(file: TextFile, list: string | undefined): AsyncGenerator<Row> {
  const parser = new JSONParser({ paths: [list ? `$.${list}.*` : "$.*"], keepStack: false });
  const itemDepth = 1 + (list?.split(".").length ?? 0);
  const ready: Row[] = [];
  const at = { line: 1, depth: 0, itemLine: 1, itemLength: 0, items: 0 };
  parser.onToken = ({ token }): void => {
    if (at.depth === 0 && (token === TokenType.LEFT_BRACE) !== Boolean(list)) throw notAList(list);
    if (at.depth === itemDepth && token !== TokenType.COMMA) at.itemLine = at.line;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) at.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) at.depth--;
  };
  parser.onValue = ({ value }): void => {
    ready.push(rowOf(at.itemLine, value as Json));
    at.itemLength = 0;
    at.items++;
  };
  for await (const piece of textOf(file)) {
    for (const text of piece.split(/(?<=\n)/)) {
      at.itemLength += text.length;
      if (at.itemLength > LONGEST_ROW) throw tooLong(at.itemLine);
      try {
        parser.write(text);
      } catch (error) {
        if (error instanceof ErstwhileError) throw error;
        throw badInput(`Line ${at.line} is not valid JSON: ${quoted(text.trim())}.`);
      }
      if (text.endsWith("\n")) at.line++;
    }
    yield* ready.splice(0);
  }
  if (!parser.isEnded) throw badInput("The JSON ends too early: the file is empty or cut short.");
  if (list && at.items === 0) throw new NeedsOption("list", `There are no records under --list ${quoted(list)}.`);
}

function notAList(list: string | undefined): NeedsOption {
  return new NeedsOption(
    "list",
    list
      ? "The JSON is not an object, so leave out --list."
      : "The JSON is not an array. Name the property that holds the records, such as --list messages, or give --format jsonl.",
  );
}

function rowOf(line: number, value: Json): Row {
  if (!isObject(value)) return { line, columns: ["unread"], cells: [value], problem: "The record is not an object." };
  // The ends of a fact may be objects, as `addFacts` takes them.
  const pairs = Object.entries(value).flatMap(([name, cell]): [string, Json][] =>
    /^(subject|object)$/i.test(name) && isObject(cell)
      ? Object.entries(cell).map(([inner, part]) => [`${name}.${inner}`, part])
      : [[name, cell]],
  );
  return { line, columns: pairs.map(([name]) => name), cells: pairs.map(([, cell]) => cell) };
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
