import type { AttributeSet, Field, Json, ValueType } from "@erstwhile/ontology";
import { LRUCache } from "lru-cache";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { spellingOf } from "../ingest/told.ts";
import { readDate } from "./dates.ts";
import { readNumber } from "./numbers.ts";
import { type ImportOptions, NeedsOption } from "./options.ts";
import { isBlank, type Source } from "./read/row.ts";

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!)$/;
const TRUTH = /^(?:(true|yes|y|1)|false|no|n|0)$/i;

/** Reads cells as the values that their fields and attributes take. */
export class Cells {
  readonly #options: ImportOptions;
  readonly #source: Source;
  readonly #dates = new LRUCache<string, string>({ max: 20_000 });

  constructor(options: ImportOptions, source: Source) {
    this.#options = options;
    this.#source = source;
  }

  text(cell: Json): string {
    if (typeof cell === "object") throw badInput("It must be text, not a list or an object.");
    if (typeof cell === "number" && Math.abs(cell) > Number.MAX_SAFE_INTEGER)
      throw badInput(`${cell} has too many digits to be kept as a number. Save it as text.`);
    const text = String(cell).trim().normalize("NFC");
    if (SPREADSHEET_ERROR.test(text)) throw badInput(`${text} is a spreadsheet's error.`);
    return text;
  }

  date(cell: Json): string {
    const text = this.text(cell);
    let date = this.#dates.get(text);
    if (date === undefined) {
      date = readDate(text, this.#options);
      this.#dates.set(text, date);
    }
    return date;
  }

  attribute(cell: Json, { name, type }: Field, set: AttributeSet): Json {
    const value = this.value(cell, type);
    if (type.kind !== "string" || typeof value !== "string" || !/\d{4}/.test(value)) return value;
    // A date that may be partial is declared as text with a pattern, and can be spelled like any other date.
    if (set.check({ [name]: value }).problems.length === 0) return value;
    try {
      return this.date(value);
    } catch (error) {
      if (error instanceof NeedsOption || !(error instanceof ErstwhileError)) throw error;
      return value;
    }
  }

  /** What is not of the type is left for the ontology to refuse in its own words. */
  value(cell: Json, type: ValueType): Json {
    if (typeof cell === "object" || (typeof cell === "number" && type.kind === "number")) return cell;
    const text = this.text(cell);
    switch (type.kind) {
      case "string":
        return text;
      case "enum":
        return spellingOf(text.normalize("NFKC"), type.values) ?? text;
      case "date":
      case "dateTime":
        return this.date(text);
      case "integer":
      case "number":
        if (typeof cell === "number") return cell;
        return readNumber(text, this.#options, type.kind === "integer" || Boolean(this.#source.semicolons));
      case "boolean": {
        const found = TRUTH.exec(text);
        return found ? Boolean(found[1]) : text;
      }
      case "list": {
        if (text.startsWith("[")) return parseJson(text);
        const items = text.split(/[;|\n]/).filter((item) => !isBlank(item));
        return items.map((item) => this.value(item, type.item));
      }
      case "object":
        return parseJson(text);
      case "json":
        return typeof cell === "string" ? this.#undeclared(text) : cell;
    }
  }

  /** A number only if it would be written back the same, since 007 and 1.10 are as likely codes. */
  #undeclared(text: string): Json {
    if (this.#source.shape === "records") return text;
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    const number = Number(text);
    if (!Number.isFinite(number) || String(number) !== text || Math.abs(number) > Number.MAX_SAFE_INTEGER) return text;
    return readNumber(text, this.#options, Boolean(this.#source.semicolons));
  }
}

export function parseJson(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    throw badInput(`${quoted(text)} is not JSON.`);
  }
}
