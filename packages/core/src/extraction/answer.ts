// The form of the model's answer: the schema that it is held to, and a reading of it for servers that hold it to none.
import type { JsonObject, Ontology } from "@erstwhile/ontology";
import { z } from "zod";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";

/** OpenAI refuses a schema with more than 1,000 enum values, or a long enum of more than 250. */
const MOST_IN_ENUM = 250;

/** Flat, so that it grows only by the ontology's names. Every field is required, as strict mode demands. */
export function schemaOf({ open, entities, relations }: Ontology): JsonObject {
  const text = { type: "string" };
  const date = { type: ["string", "null"] };
  const oneOf = (names: Iterable<string>): JsonObject => {
    const all = [...new Set(names)];
    return open || all.length === 0 || all.length > MOST_IN_ENUM ? text : { ...text, enum: all };
  };
  const object = (properties: JsonObject): JsonObject => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const list = (properties: JsonObject): JsonObject => ({ type: "array", items: object(properties) });
  const fieldsOf = (types: Ontology["entities" | "relations"]): string[] =>
    [...types.values()].flatMap(({ attributes }) => attributes.fields.map(({ name }) => name));
  return object({
    entities: list({ name: text, type: oneOf(entities.keys()) }),
    facts: list({
      quote: text,
      subject: text,
      relation: oneOf(relations.keys()),
      object: text,
      from: date,
      to: date,
      attributes: list({ name: oneOf(fieldsOf(relations)), value: text }),
    }),
    values: list({
      quote: text,
      entity: text,
      attribute: oneOf([...fieldsOf(entities), NAME_ATTRIBUTE]),
      value: text,
      from: date,
    }),
  });
}

const label = z.union([z.string().trim(), z.number().transform(String)]);
const date = label.nullable().default(null);
const quote = z.string().catch("");
/** Always text, so that the attribute's type at the time of a refold decides how it is read. */
const value = z
  .unknown()
  .optional()
  .transform((given) => (given == null ? "" : typeof given === "string" ? given.trim() : JSON.stringify(given)));
const attributes = z.union([
  z.array(z.object({ name: label, value })),
  z.record(z.string(), value).transform((all) => Object.entries(all).map(([name, text]) => ({ name, value: text }))),
  z
    .null()
    .optional()
    .transform(() => []),
]);

const ITEMS = {
  entities: z.object({ name: label, type: label }),
  facts: z.object({ quote, subject: label, relation: label, object: label, from: date, to: date, attributes }),
  values: z.object({ quote, entity: label, attribute: label, value, from: date }),
};

export type AnsweredFact = z.output<typeof ITEMS.facts>;
export type AnsweredValue = z.output<typeof ITEMS.values>;

export interface Answer {
  readonly entities: readonly z.output<typeof ITEMS.entities>[];
  readonly facts: readonly AnsweredFact[];
  readonly values: readonly AnsweredValue[];
  /** The JSON of each item that is not in the form asked for. */
  readonly malformed: readonly string[];
}

const items = z.array(z.unknown());

/** One malformed item spoils no other. A reply that has some, and no claim beside them, could not be read at all. */
export const answer: z.ZodType<Answer> = z
  .object({ entities: items.nullish(), facts: items, values: items.nullish() })
  .transform((reply): Answer => {
    const malformed: string[] = [];
    const read = <Item>(all: readonly unknown[] | null | undefined, form: z.ZodType<Item>): Item[] =>
      (all ?? []).flatMap((item) => {
        const parsed = form.safeParse(item);
        if (!parsed.success) malformed.push(JSON.stringify(item));
        return parsed.success ? [parsed.data] : [];
      });
    return {
      entities: read(reply.entities, ITEMS.entities),
      facts: read(reply.facts, ITEMS.facts),
      values: read(reply.values, ITEMS.values),
      malformed,
    };
  })
  .refine(({ facts, values, malformed }) => malformed.length === 0 || facts.length + values.length > 0);
