import type { Field, ValueType } from "@erstwhile/ontology";
import { Namespace } from "./namespace.ts";
import { RESERVED_ENUM_VALUES, RESERVED_INPUT_FIELDS } from "./reserved.ts";
import { enumValueSpelling, fieldSpelling, pascalCase, typeSpelling } from "./spelling.ts";

export type ScalarKind = Exclude<ValueType["kind"], "enum" | "list" | "object">;

export interface NamedEnum {
  readonly kind: "enum";
  name: string;
  /** The GraphQL name of each value. */
  readonly values: ReadonlyMap<string, string>;
}

export interface NamedObject {
  readonly kind: "object";
  name: string;
  readonly attributes: readonly Attribute[];
}

export type NamedValue =
  { readonly kind: ScalarKind } | { readonly kind: "list"; readonly item: NamedValue } | NamedEnum | NamedObject;

export interface Attribute {
  /** Its name in the ontology, and in stored data. */
  readonly key: string;
  /** Its name in GraphQL. */
  readonly name: string;
  readonly description?: string;
  readonly value: NamedValue;
}

function namesIn(reserved: readonly string[], sources: readonly string[], spell: (text: string) => string): string[] {
  const requests = sources.map((source) => ({ source, wanted: spell(source), fallback: `${spell(source)}_` }));
  return requests.map(new Namespace(reserved).assign(requests));
}

/** Names the enums and nested objects in attributes. Two with the same name and shape are one type. */
export class AttributeNamer {
  readonly #types = new Map<string, NamedEnum | NamedObject>();

  attribute(owner: string, field: Field, name: string): Attribute {
    const value = this.#value(owner + pascalCase(field.name), field.type);
    return { key: field.name, name, description: field.description, value };
  }

  /** Until this is called, each type has the name that it wants, which may be another's. */
  settleTypeNames(types: Namespace): void {
    const requests = [...this.#types].map(([source, type]) => ({
      source,
      wanted: type.name,
      fallback: `${type.name}Value`,
      type,
    }));
    const nameOf = types.assign(requests);
    for (const request of requests) request.type.name = nameOf(request);
  }

  #value(unnamed: string, type: ValueType): NamedValue {
    if (type.kind === "list") return { kind: "list", item: this.#value(unnamed, type.item) };
    if (type.kind !== "enum" && type.kind !== "object") return type;
    if ((type.kind === "enum" ? type.values : type.fields).length === 0) return { kind: "json" };

    const name = type.name === undefined ? unnamed : typeSpelling(type.name);
    const identity = JSON.stringify([name, type]);
    const named =
      this.#types.get(identity) ??
      (type.kind === "enum" ? this.#enum(name, type.values) : this.#object(name, type.fields));
    this.#types.set(identity, named);
    return named;
  }

  #enum(name: string, values: readonly string[]): NamedEnum {
    const names = namesIn(RESERVED_ENUM_VALUES, values, enumValueSpelling);
    return { kind: "enum", name, values: new Map(values.map((value, index) => [value, names[index] ?? value])) };
  }

  #object(name: string, fields: readonly Field[]): NamedObject {
    const keys = fields.map((field) => field.name);
    const names = namesIn(RESERVED_INPUT_FIELDS, keys, fieldSpelling);
    const attributes = fields.map((field, index) => this.attribute(name, field, names[index] ?? field.name));
    return { kind: "object", name, attributes };
  }
}
