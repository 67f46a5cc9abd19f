import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { IANAZone } from "luxon";
import { z } from "zod";
import { badInput, ErstwhileError } from "../errors.ts";
import { LONGEST } from "../ingest/text.ts";

const text = z.string().min(1).max(LONGEST.name);

const schema = z
  .strictObject({
    as: z.enum(["facts", "entities", "episodes"]),
    format: z.enum(["csv", "tsv", "xlsx", "json", "jsonl", "text", "chat"]),
    /** Runs under one name are runs of one file. By default, the file's name without its extension. */
    name: text,
    /** From a field to the column that holds it. */
    map: z.record(text, text),
    /** From a field to its value in the rows that have none. */
    set: z.record(text, text),
    ignore: z.array(text),
    referenceTime: text,
    dateOrder: z.enum(["dmy", "mdy"]),
    timeZone: text.refine((zone) => IANAZone.isValidZone(zone), "give a zone such as Europe/Lisbon or UTC"),
    decimal: z.enum(["point", "comma"]),
    encoding: text.refine(
      (label) => ![null, "replacement"].includes(normalizeEncoding(label)),
      "give an encoding such as windows-1252 or shift_jis",
    ),
    delimiter: z.string().regex(/^(tab|[^"\r\n])$/, "give one character, or tab"),
    sheet: text,
    /** The property of a JSON object that holds the records. */
    list: z.string().regex(/^[^.*]+(\.[^.*]+)*$/, "give a property's name, such as messages or data.items"),
    dryRun: z.boolean(),
  })
  .partial();

export type ImportOptions = z.infer<typeof schema>;
export type ImportKind = NonNullable<ImportOptions["as"]>;
export type Format = NonNullable<ImportOptions["format"]>;

export function checkOptions(options: unknown): ImportOptions {
  const { data, error } = schema.safeParse(options);
  if (data) return data;
  const flagOf = (name: PropertyKey): string => `--${String(name).replace(/[A-Z]/g, "-$&").toLowerCase()}: `;
  throw badInput(error.issues.map(({ path: [name], message }) => `${name ? flagOf(name) : ""}${message}.`).join(" "));
}

/** The file cannot be read for certain without an option. It stops the import, where other errors reject one row. */
export class NeedsOption extends ErstwhileError {
  readonly option: keyof ImportOptions;
  /** What seems to be the header, when it is the columns that are not understood. */
  readonly columns: readonly string[];

  constructor(option: keyof ImportOptions, message: string, columns: readonly string[] = []) {
    super("BAD_USER_INPUT", message);
    this.option = option;
    this.columns = columns;
  }
}
