import type { Ontology } from "@erstwhile/ontology";
import { Neo4jGraphQL } from "@neo4j/graphql";
import {
  assertInputObjectType,
  assertObjectType,
  assertScalarType,
  GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  type ValueNode,
  valueFromASTUntyped,
} from "graphql";
import { values as valuesModule } from "../graphql/modules/values.ts";
import { Marks } from "./marks.ts";
import { analyticsNames } from "./names.ts";
import { fieldResolver, rootResolver, shapeOf } from "./resolvers.ts";
import { SCOPE_FIELD, typeDefinitions } from "./type-definitions.ts";

const FEATURES = {
  filters: { String: { GT: true, GTE: true, LT: true, LTE: true, CASE_INSENSITIVE: true } },
  excludeDeprecatedFields: {
    mutationOperations: true,
    aggregationFilters: true,
    aggregationFiltersOutsideConnection: true,
    relationshipFilters: true,
    attributeFilters: true,
  },
};

export async function buildAnalyticsSchema(ontology: Ontology): Promise<GraphQLSchema> {
  const names = analyticsNames(ontology);
  const marks = new Marks();
  const { typeDefs, values } = typeDefinitions(names, marks);
  const storedValues = [...names.enums].map(([{ values }, name]) => [
    name,
    Object.fromEntries([...values].map(([stored, shown]) => [shown, stored])),
  ]);
  const resolvers = Object.fromEntries(storedValues);
  const library = await new Neo4jGraphQL({ typeDefs, resolvers, features: FEATURES, validate: false }).getSchema();
  const dateTime = assertScalarType(library.getType("DateTime"));
  const parseLiteral = (node: ValueNode): unknown => dateTime.parseValue(valueFromASTUntyped(node));
  Object.assign(dateTime, { ...valuesModule.scalars?.DateTime, parseLiteral });

  // A cast is no list of facts, so the connection that the library adds to it would mean nothing.
  for (const { name } of names.nodes.flatMap((node) => node.casts)) {
    delete assertObjectType(library.getType("Entity")).getFields()[`${name}Connection`];
    delete assertInputObjectType(library.getType("EntityWhere")).getFields()[`${name}Connection`];
  }
  const query = assertObjectType(library.getQueryType());
  const scope = query.getFields()[SCOPE_FIELD]?.args ?? [];
  delete query.getFields()[SCOPE_FIELD];

  for (const type of Object.values(library.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const shape = shapeOf(field.args.map(({ name }) => name));
      if (type !== query) {
        field.resolve = fieldResolver(shape ?? values.get(type.name)?.find(({ name }) => name === field.name)?.decode);
      } else if (field.resolve && shape) {
        field.resolve = rootResolver(field.resolve, shape, marks);
        field.args = [...scope, ...field.args];
      } else {
        throw new Error(`@neo4j/graphql made the root field ${field.name}, which is of an unknown kind.`);
      }
    }
  }
  // It keeps only the types that can still be reached.
  return new GraphQLSchema({ query });
}
