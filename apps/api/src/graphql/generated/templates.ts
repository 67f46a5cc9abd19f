import {
  assertInputObjectType,
  assertInterfaceType,
  assertObjectType,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigMap,
  type GraphQLInputFieldConfigMap,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLSchema,
  type GraphQLType,
  isInterfaceType,
  isListType,
  isNonNullType,
} from "graphql";
import type { Resolver } from "../module.ts";

export type Field = GraphQLFieldConfig<unknown, unknown>;
export type Fields = GraphQLFieldConfigMap<unknown, unknown>;
/** By the name of a fixed type, the generated type that takes its place. */
export type Swaps = Readonly<Record<string, GraphQLNamedType | undefined>>;

function swapped<Type extends GraphQLType>(type: Type, swaps: Swaps): Type {
  if (isNonNullType(type)) return new GraphQLNonNull(swapped(type.ofType, swaps)) as Type;
  if (isListType(type)) return new GraphQLList(swapped(type.ofType, swaps)) as Type;
  return (swaps[(type as GraphQLNamedType).name] ?? type) as Type;
}

function swapEach<Member extends { type: GraphQLType }>(
  members: Readonly<Record<string, Member>>,
  swaps: Swaps,
  changes?: Partial<Member>,
): Record<string, Member> {
  const entries = Object.entries(members);
  return Object.fromEntries(
    entries.map(([name, each]) => [name, { ...each, ...changes, type: swapped(each.type, swaps) }]),
  );
}

export function resolvedBy(resolver: Resolver): Field["resolve"] {
  return resolver as Field["resolve"];
}

/** The fixed schema as a source of patterns: `Person` is `Entity` with more fields, and `people` is `entities`. */
export class Templates {
  readonly #schema: GraphQLSchema;
  readonly #fields = new Map<string, Fields>();

  constructor(schema: GraphQLSchema) {
    this.#schema = schema;
  }

  type<Type extends GraphQLNamedType>(name: string): Type {
    return this.#schema.getType(name) as Type;
  }

  fields(name: string): Fields {
    const type = this.type(name);
    const fields =
      this.#fields.get(name) ??
      (isInterfaceType(type) ? assertInterfaceType : assertObjectType)(type).toConfig().fields;
    this.#fields.set(name, fields);
    return fields;
  }

  field(typeName: string, name: string, swaps: Swaps, description?: string, resolver?: Resolver): Field {
    const field = this.fields(typeName)[name];
    if (!field) throw new Error(`${typeName}.${name} is not in the schema.`);
    return {
      ...field,
      description: description ?? field.description,
      type: swapped(field.type, swaps),
      // The template describes the arguments. Repeating that on every copy would triple the schema's size.
      args: swapEach(field.args ?? {}, swaps, { description: undefined }),
      resolve: resolver ? resolvedBy(resolver) : field.resolve,
    };
  }

  inputFields(name: string, swaps: Swaps = {}, without: readonly string[] = []): GraphQLInputFieldConfigMap {
    const all = Object.entries(assertInputObjectType(this.type(name)).toConfig().fields);
    return swapEach(Object.fromEntries(all.filter(([field]) => !without.includes(field))), swaps);
  }

  object(template: string, name: string, swaps: Swaps): GraphQLObjectType {
    return new GraphQLObjectType({ name, fields: () => swapEach(this.fields(template), swaps) });
  }

  connection(template: "Entity" | "Fact", node: GraphQLObjectType): GraphQLObjectType {
    const edge = this.object(`${template}Edge`, `${node.name}Edge`, { [template]: node });
    const swaps = { [template]: node, [`${template}Edge`]: edge };
    return this.object(`${template}Connection`, `${node.name}Connection`, swaps);
  }
}
