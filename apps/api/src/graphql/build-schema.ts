import type { Ontology } from "@erstwhile/ontology";
import {
  assertInterfaceType,
  assertObjectType,
  assertScalarType,
  buildASTSchema,
  type GraphQLFieldResolver,
  GraphQLSchema,
  isInterfaceType,
  parse,
  valueFromASTUntyped,
} from "graphql";
import { generateSchema } from "./generated/generate-schema.ts";
import type { Module } from "./module.ts";
import { modules } from "./modules/index.ts";
import { nameOntology } from "./naming/names.ts";

function attach(schema: GraphQLSchema, { resolvers = {}, scalars = {} }: Module): void {
  for (const [name, behaviour] of Object.entries(scalars)) {
    const parseLiteral: typeof behaviour.parseLiteral = (node, variables) =>
      behaviour.parseValue?.(valueFromASTUntyped(node, variables));
    Object.assign(assertScalarType(schema.getType(name)), { parseLiteral, ...behaviour });
  }
  for (const [name, ofType] of Object.entries(resolvers)) {
    const type = schema.getType(name);
    const fields = (isInterfaceType(type) ? assertInterfaceType : assertObjectType)(type).getFields();
    for (const [fieldName, resolver] of Object.entries(ofType)) {
      const field = fields[fieldName];
      if (!field) throw new Error(`${name}.${fieldName} has a resolver, but is not in the schema.`);
      field.resolve = resolver as GraphQLFieldResolver<unknown, unknown>;
      if ("subscribe" in resolver) field.subscribe = resolver.subscribe as GraphQLFieldResolver<unknown, unknown>;
    }
  }
}

/** The part of the schema that is the same under every ontology. */
export function buildFixedSchema(): GraphQLSchema {
  const typeDefs = [
    "type Query",
    "type Mutation",
    "type Subscription",
    ...modules.map((module) => module.typeDefs),
  ].join("\n");
  const schema = buildASTSchema(parse(typeDefs, { noLocation: true }));
  for (const module of modules) attach(schema, module);
  return schema;
}

export function buildSchema(ontology: Ontology): GraphQLSchema {
  const fixed = buildFixedSchema();
  const generated = generateSchema(fixed, nameOntology(ontology));
  return new GraphQLSchema({ ...generated.toConfig(), subscription: fixed.getSubscriptionType() });
}
