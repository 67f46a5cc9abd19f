import { type GraphQLField, type GraphQLFieldMap, GraphQLObjectType, type GraphQLObjectTypeConfig } from "graphql";
import type { Field } from "./templates.ts";

const built = new WeakMap<Field, GraphQLField<unknown, unknown>>();

function build(config: Field): GraphQLField<unknown, unknown> {
  const field = built.get(config) ?? new GraphQLObjectType({ name: "Holder", fields: { config } }).getFields().config;
  if (!field) throw new Error("graphql-js dropped a field.");
  built.set(config, field);
  return field;
}

/**
 * An object type that shares each field's arguments with the other types that have that field. graphql-js would copy
 * them for every type, which takes seconds when hundreds of relations each reach hundreds of types.
 */
export class SharingObjectType extends GraphQLObjectType {
  readonly #configs: () => Readonly<Record<string, Field>>;
  #fields: GraphQLFieldMap<unknown, unknown> | undefined;

  constructor(config: GraphQLObjectTypeConfig<unknown, unknown> & { fields: () => Record<string, Field> }) {
    super(config);
    this.#configs = config.fields;
  }

  override getFields(): GraphQLFieldMap<unknown, unknown> {
    if (this.#fields) return this.#fields;
    const fields: GraphQLFieldMap<unknown, unknown> = Object.create(null);
    for (const [name, config] of Object.entries(this.#configs())) fields[name] = { ...build(config), name };
    this.#fields = fields;
    return fields;
  }
}
