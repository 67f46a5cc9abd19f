import { formatMoment, parseMoment } from "@erstwhile/core";
import type { Attributes, Json } from "@erstwhile/ontology";
import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLFloat,
  type GraphQLInputFieldConfigMap,
  GraphQLInputObjectType,
  type GraphQLInputType,
  type GraphQLLeafType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
} from "graphql";
import type { Resolver } from "../module.ts";
import type { Attribute, NamedEnum, NamedValue, ScalarKind } from "../naming/value-names.ts";
import { shownAs } from "./shown-as.ts";
import { type Fields, resolvedBy, type Templates } from "./templates.ts";

type Leaf = NamedEnum | { readonly kind: ScalarKind };

const SCALARS = {
  string: "String",
  integer: "Long",
  boolean: "Boolean",
  date: "Date",
  dateTime: "DateTime",
  json: "JSON",
};
const ORDERED: ReadonlySet<string> = new Set(["string", "integer", "number", "date", "dateTime"]);

const isComparable = (value: NamedValue): value is Leaf => !["json", "list", "object"].includes(value.kind);

/** An attribute may be called `constructor` or `toString`. */
export function valueIn(attributes: Attributes, key: string): Json | undefined {
  return Object.hasOwn(attributes, key) ? attributes[key] : undefined;
}

/** A typed input's attributes, under their names in the ontology. */
export function storedAttributes(input: object, attributes: readonly Attribute[]): Record<string, unknown> {
  const stored = (given: unknown, value: NamedValue): unknown => {
    if (given === null) return null;
    if (value.kind === "list") return (given as unknown[]).map((item) => stored(item, value.item));
    if (value.kind === "dateTime") return formatMoment(parseMoment(given as string).at);
    return value.kind === "object" ? storedAttributes(given as object, value.attributes) : given;
  };
  const given = attributes.filter(({ name }) => Object.hasOwn(input, name));
  return Object.fromEntries(given.map(({ key, name, value }) => [key, stored(Reflect.get(input, name), value)]));
}

/** The fields that attributes add to a type, its input, its filter and its sort. */
export class AttributeTypes {
  readonly #templates: Templates;
  readonly #made = new Map<string, GraphQLNamedType>();

  constructor(templates: Templates) {
    this.#templates = templates;
  }

  fields(attributes: readonly Attribute[], resolverFor: (read: (all: Attributes) => unknown) => Resolver): Fields {
    return Object.fromEntries(
      attributes.map(({ key, name, description, value }) => [
        name,
        {
          description,
          type: this.#output(value),
          resolve: resolvedBy(resolverFor((all) => shownAs(value, valueIn(all, key)))),
        },
      ]),
    );
  }

  inputs(attributes: readonly Attribute[]): GraphQLInputFieldConfigMap {
    return this.#each(attributes, (value) => this.#input(value));
  }

  filters(attributes: readonly Attribute[]): GraphQLInputFieldConfigMap {
    return this.#each(attributes, (value) => this.#filter(value));
  }

  sorts(attributes: readonly Attribute[]): GraphQLInputFieldConfigMap {
    const sortable = attributes.filter(({ value }) => isComparable(value));
    return this.#each(sortable, () => this.#templates.type<GraphQLEnumType>("SortDirection"));
  }

  #each(attributes: readonly Attribute[], typeOf: (value: NamedValue) => GraphQLInputType): GraphQLInputFieldConfigMap {
    return Object.fromEntries(
      attributes.map(({ name, description, value }) => [name, { description, type: typeOf(value) }]),
    );
  }

  #once<Type extends GraphQLNamedType>(name: string, make: (name: string) => Type): Type {
    const type = this.#made.get(name) ?? make(name);
    this.#made.set(name, type);
    return type as Type;
  }

  #leaf(value: Leaf): GraphQLLeafType {
    if (value.kind === "number") return GraphQLFloat;
    if (value.kind !== "enum") return this.#templates.type(SCALARS[value.kind]);
    return this.#once(value.name, (name) => {
      const values = Object.fromEntries([...value.values].map(([stored, shown]) => [shown, { value: stored }]));
      return new GraphQLEnumType({ name, values });
    });
  }

  #output(value: NamedValue): GraphQLOutputType {
    if (value.kind === "list") return new GraphQLList(this.#output(value.item));
    if (value.kind !== "object") return this.#leaf(value);
    return this.#once(value.name, (name) => {
      const fields = this.fields(value.attributes, (read) => read);
      return new GraphQLObjectType({ name, fields });
    });
  }

  #input(value: NamedValue): GraphQLInputType {
    if (value.kind === "list") return new GraphQLList(this.#input(value.item));
    if (value.kind !== "object") return this.#leaf(value);
    return this.#once(
      `${value.name}Input`,
      (name) => new GraphQLInputObjectType({ name, fields: this.inputs(value.attributes) }),
    );
  }

  /** `LongWhere` filters a Long, and `LongListWhere` a list of them. What cannot be compared has only `exists`. */
  #filter(value: NamedValue): GraphQLInputType {
    const item = value.kind === "list" ? value.item : value;
    const leaf: Leaf = isComparable(item) ? item : { kind: "json" };
    const type = this.#leaf(leaf);
    const isList = value.kind === "list" && leaf.kind !== "json";
    return this.#once(`${type.name}${isList ? "List" : ""}Where`, (name) => {
      const fields: GraphQLInputFieldConfigMap = {};
      if (isList) {
        fields.includes = { type };
      } else if (leaf.kind !== "json") {
        fields.eq = { type };
        fields.in = { type: new GraphQLList(new GraphQLNonNull(type)) };
        if (ORDERED.has(leaf.kind)) for (const test of ["gt", "gte", "lt", "lte"]) fields[test] = { type };
        if (leaf.kind === "string") fields.contains = { type, description: "Ignores case." };
      }
      fields.exists = { type: GraphQLBoolean, description: "Whether the attribute has a value." };
      return new GraphQLInputObjectType({ name, fields });
    });
  }
}
