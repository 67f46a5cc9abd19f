// The ontology as type definitions for @neo4j/graphql, with a mark wherever it wants a name in the database.
import { BEGINNING, FOREVER } from "@erstwhile/core";
import { CLOCKS, GROUP, WHEN } from "../graphql/arguments.ts";
import { attributeField, type ValueField } from "./attribute-fields.ts";
import type { Marks } from "./marks.ts";
import type { AnalyticsNames, FactType, Hop, NodeType } from "./names.ts";

/** A root field that only carries the arguments which every root field is given. */
export const SCOPE_FIELD = "_scope";

const FIXED = `
  extend schema @mutation(operations: [])
  scalar JSON
  enum Precision { YEAR MONTH DAY INSTANT }
  enum Validity { VALID ENDED UPCOMING ALL }
  input Interval { from: DateTime, to: DateTime }
  type Query { ${SCOPE_FIELD}(${GROUP}, ${CLOCKS}, ${WHEN}): Boolean }`;

const DIRECTIONS = { subject: "OUT", object: "IN", either: "OUT, queryDirection: UNDIRECTED" };

function column(name: string, type: string, absent?: number): ValueField {
  const read: ValueField["read"] = (guard, variable) =>
    absent === undefined ? `${variable}.${name}` : `nullIf(${variable}.${name}, ${guard.bind(absent)})`;
  return { name, type, read };
}

const ENTITY_FIELDS: readonly ValueField[] = [
  column("id", "ID!"),
  { name: "type", type: "String!", read: (guard, node) => guard.entityColumn(node, "type") },
  { name: "name", type: "String!", read: (guard, node) => guard.entityColumn(node, "name") },
];

const FACT_FIELDS: readonly ValueField[] = [
  column("id", "ID!"),
  column("relation", "String!"),
  column("validFrom", "DateTime", BEGINNING),
  column("validFromPrecision", "Precision"),
  column("validFromInferred", "Boolean!"),
  column("validTo", "DateTime", FOREVER),
  column("validToPrecision", "Precision"),
  column("recordedFrom", "DateTime!"),
  column("disputed", "Boolean!"),
];

export interface TypeDefinitions {
  readonly typeDefs: string;
  /** By the name of their type. */
  readonly values: ReadonlyMap<string, readonly ValueField[]>;
}

const described = (text: string | undefined): string => (text ? `${JSON.stringify(text)} ` : "");

export function typeDefinitions(names: AnalyticsNames, marks: Marks): TypeDefinitions {
  const values = new Map<string, readonly ValueField[]>();
  const valuesOf = (type: FactType, owner: "entity" | "fact"): string[] => {
    const attributes = type.attributes.map((attribute) => attributeField(attribute, owner, names.enums));
    const fields = [...(owner === "entity" ? ENTITY_FIELDS : FACT_FIELDS), ...attributes];
    values.set(type.name, fields);
    return fields.map(({ name, type, description, read }) => {
      const opaque = type === "JSON" ? "@filterable(byValue: false) @sortable(byValue: false)" : "";
      return `${described(description)}${name}: ${type} @alias(property: "${marks.add(read)}") ${opaque}`;
    });
  };
  const hop = ({ name, relation, end, far, fact, description }: Hop): string => {
    const type = marks.add((guard, variable) => guard.fact(variable, relation));
    const directive = `@relationship(type: "${type}", direction: ${DIRECTIONS[end]}, properties: "${fact}")`;
    return `${described(description)}${name}: [${far}!]! ${directive}`;
  };
  // A path of no length leads from an entity to itself, which the far type's guard then admits or not.
  const itself = marks.add((_, variable) => `${variable}*0`);
  const node = (type: NodeType): string => {
    const label = marks.add((guard, variable, isRoot) => guard.entity(variable, type.source, isRoot));
    const casts = type.casts.map(
      (cast) =>
        `"Itself, if it has this type." ${cast.name}: ${cast.type} @relationship(type: "${itself}", direction: OUT)`,
    );
    const fields = [...valuesOf(type, "entity"), ...type.hops.map(hop), ...casts];
    const directives = `@node(labels: ["${label}"]) @plural(value: "${type.plural}")`;
    return `${described(type.description)}type ${type.name} ${directives} { ${fields.join("\n")} }`;
  };
  const fact = (type: FactType): string =>
    `${described(type.description)}type ${type.name} @relationshipProperties { ${valuesOf(type, "fact").join("\n")} }`;
  const enums = [...names.enums].map(([{ values }, name]) => `enum ${name} { ${[...values.values()].join(" ")} }`);
  return { typeDefs: [FIXED, ...enums, ...names.nodes.map(node), ...names.facts.map(fact)].join("\n"), values };
}
