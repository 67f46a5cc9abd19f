import {
  type AttributeSet,
  entityTypeOf,
  type Json,
  type Ontology,
  type RelationType,
  relationTypeOf,
} from "@erstwhile/ontology";
import { badInput, ErstwhileError } from "../errors.ts";
import type { AddEpisodeInput, EntityInput, FactInput } from "../ingest/inputs.ts";
import { type Cells, parseJson } from "./cells.ts";
import type { Extra, Layout, Slot } from "./columns.ts";
import { camelCase } from "./fields.ts";
import { isObject } from "./read/json.ts";
import { isBlank, type Row } from "./read/row.ts";
import type { Vocabulary } from "./vocabulary.ts";

const NO_DATE = /^(null|n\/a)$/i;
const NO_END = /^(null|n\/a|present|now|current|ongoing)$/i;
const UNDECLARED = { kind: "json" } as const;

export interface Reading {
  readonly ontology: Ontology;
  readonly cells: Cells;
  readonly vocabulary: Vocabulary;
}

/** Turns one row into what a caller of the API would have sent. */
export class RowReader {
  readonly #row: Row;
  readonly #layout: Layout;
  readonly #reading: Reading;

  constructor(row: Row, layout: Layout, reading: Reading) {
    this.#row = row;
    this.#layout = layout;
    this.#reading = reading;
  }

  fact(): FactInput {
    const { ontology, vocabulary } = this.#reading;
    const relation = vocabulary.relation(this.#required("relation"));
    const type = relationTypeOf(ontology, relation);
    return {
      subject: this.#end("subject", type),
      relation,
      object: this.#end("object", type),
      sentence: this.#text("sentence"),
      validFrom: this.#date("validFrom"),
      validTo: this.#date("validTo", NO_END),
      attributes: this.#attributes("own", "attributes", relation, type?.attributes),
    };
  }

  entity(): EntityInput {
    const type = this.#reading.vocabulary.type(this.#required("type"));
    return {
      type,
      name: this.#name("name"),
      key: this.#text("key"),
      attributes: this.#attributes("own", "attributes", type, entityTypeOf(this.#reading.ontology, type)?.attributes),
      attributesFrom: this.#date("attributesFrom"),
    };
  }

  episode(): Omit<AddEpisodeInput, "group" | "metadata"> & { readonly metadata: Record<string, Json> } {
    const metadata = this.#layout.extras.flatMap((extra) => {
      const value = this.#read(extra, (cell) => this.#reading.cells.value(cell, UNDECLARED));
      return value === null ? [] : [[camelCase(extra.label), value]];
    });
    return {
      content: this.#required("content"),
      referenceTime: this.#date("referenceTime"),
      speaker: this.#text("speaker"),
      role: this.#text("role"),
      thread: this.#text("thread"),
      name: this.#text("name"),
      key: this.#text("key"),
      metadata: Object.fromEntries(metadata),
    };
  }

  #end(end: "subject" | "object", relation: RelationType | undefined): EntityInput {
    const { ontology, vocabulary } = this.#reading;
    const name = this.#name(end);
    const allowed = relation?.[end === "subject" ? "from" : "to"] ?? [];
    const given = this.#text(`${end}Type`) ?? (allowed.length === 1 ? allowed[0] : undefined);
    // A relation that does not exist is refused by its name, before its ends are looked at.
    if (!relation) return { type: "", name };
    if (given === undefined) {
      const choice = allowed.length > 0 ? allowed.join(" or ") : "of any type";
      throw badInput(
        `The ${end} of ${relation.name} may be ${choice}. Add a column ${end}_type, or --set ${end}Type=TYPE.`,
      );
    }
    const type = vocabulary.type(given);
    const attributes = this.#attributes(end, `${end}Attributes`, type, entityTypeOf(ontology, type)?.attributes);
    return { type, name, key: this.#text(`${end}Key`), attributes };
  }

  /** A declared type takes the columns that it declares, and an undeclared one takes them all. */
  #attributes(owner: Extra["owner"], field: string, type: string, set: AttributeSet | undefined): unknown {
    const { cells, vocabulary } = this.#reading;
    const given = this.#read(this.#layout.fields.get(field), (cell) => {
      const value = typeof cell === "string" ? parseJson(cell) : cell;
      if (isObject(value)) return value;
      throw badInput("It must be a JSON object.");
    });
    const pairs = Object.entries(given ?? {});
    for (const extra of this.#layout.extras) {
      if (extra.owner !== owner || !set) continue;
      const declared = vocabulary.attribute(set, extra.bare);
      const value = this.#read(extra, (cell) => {
        if (declared) return cells.attribute(cell, declared, set);
        if (vocabulary.takesAny(set)) return cells.value(cell, UNDECLARED);
        vocabulary.ignore(extra.column, type);
        return null;
      });
      if (value !== null) pairs.push([declared?.name ?? camelCase(extra.label), value]);
    }
    return pairs.length > 0 ? Object.fromEntries(pairs) : null;
  }

  #name(field: string): string {
    return this.#required(field).replace(/\s+/g, " ");
  }

  #required(field: string): string {
    const text = this.#text(field);
    if (text === null) throw badInput(`The ${field} is empty.`);
    return text;
  }

  #text(field: string): string | null {
    return this.#read(this.#layout.fields.get(field), (cell) => this.#reading.cells.text(cell));
  }

  #date(field: string, none = NO_DATE): string | null {
    const { cells } = this.#reading;
    return this.#read(this.#layout.fields.get(field), (cell) =>
      none.test(cells.text(cell)) ? null : cells.date(cell),
    );
  }

  #read<Value>(slot: Slot | undefined, read: (cell: Json) => Value): Value | null {
    if (!slot) return null;
    const written = this.#row.cells[slot.index ?? -1];
    const cell = isBlank(written) ? slot.constant : written;
    try {
      return cell === undefined ? null : read(cell);
    } catch (error) {
      if (error instanceof ErstwhileError) error.message = `${slot.column}: ${error.message}`;
      throw error;
    }
  }
}
