import type { Entity, Fact } from "@erstwhile/core";
import { type GraphQLInterfaceType, GraphQLObjectType, GraphQLSchema } from "graphql";
import type { Seen } from "../context.ts";
import type { Names } from "../naming/names.ts";
import { AttributeTypes } from "./attribute-types.ts";
import { EntityTypes } from "./entity-types.ts";
import type { Kit } from "./kit.ts";
import { RelationTypes } from "./relation-types.ts";
import { type Fields, Templates } from "./templates.ts";

/** Makes the type for what the ontology does not declare, and has the interface choose among all of its types. */
function genericType<Row>(
  templates: Templates,
  name: "Entity" | "Fact",
  declared: (row: Row) => string | undefined,
): GraphQLObjectType {
  const parent = templates.type<GraphQLInterfaceType>(name);
  const generic = new GraphQLObjectType({
    name: `Generic${name}`,
    description: `For any ${name === "Entity" ? "entity type" : "relation"} that the ontology does not declare.`,
    interfaces: [parent],
    fields: templates.fields(name),
  });
  parent.resolveType = ({ row }: Seen<Row>): string => declared(row) ?? generic.name;
  return generic;
}

/** Adds an ontology's types and root fields to the fixed schema, which must not be used again. */
export function generateSchema(fixed: GraphQLSchema, names: Names): GraphQLSchema {
  const templates = new Templates(fixed);
  const entities = new Map<string, EntityTypes>();
  const relations = new Map<string, RelationTypes>();
  const kit: Kit = { templates, attributes: new AttributeTypes(templates), entities };
  for (const [name, named] of names.entities) entities.set(name, new EntityTypes(named, kit));
  for (const [name, named] of names.relations) relations.set(name, new RelationTypes(named, kit));
  for (const [type, { relationFields }] of names.entities) {
    for (const { name, relation, end } of relationFields) {
      const fact = relations.get(relation);
      if (fact) entities.get(type)?.related.set(name, { end, fact });
    }
  }

  const generated = [...entities.values(), ...relations.values()];
  const root = (name: string, fields: readonly Fields[]): GraphQLObjectType =>
    new GraphQLObjectType({ name, fields: Object.assign({}, templates.fields(name), ...fields) });
  const queries = generated.map((types) => types.queries());
  const mutations = generated.map((types) => types.mutations());
  return new GraphQLSchema({
    query: root("Query", queries),
    mutation: root("Mutation", mutations),
    types: [
      genericType<Entity>(templates, "Entity", (row) => names.entities.get(row.type)?.type),
      genericType<Fact>(templates, "Fact", (row) => names.relations.get(row.relation)?.type),
    ],
  });
}
