import { type Ontology, ontologyToJson } from "@erstwhile/ontology";
import type { Module } from "../module.ts";
import { type NamedEntity, type NamedRelation, type Names, nameOntology } from "../naming/names.ts";
import type { Attribute } from "../naming/value-names.ts";

const named = new WeakMap<Ontology, Names>();

function namesOf(ontology: Ontology): Names {
  const names = named.get(ontology) ?? nameOntology(ontology);
  named.set(ontology, names);
  return names;
}

function describe({ definition, type, many, attributes }: NamedEntity | NamedRelation): object {
  return { ...definition, graphqlName: type, listField: many, attributes };
}

function constantCase(name: string): string {
  return name.replace(/[A-Z]/g, "_$&").toUpperCase();
}

const DEFINITION = `
  name: String!
  description: String
  "The name of its GraphQL type."
  graphqlName: String!
  "The root field that lists them."
  listField: String!
  attributes: [AttributeDefinition!]!`;

export const ontology: Module = {
  typeDefs: `
    type Ontology {
      "Whether undeclared entity types and relations are admitted."
      open: Boolean!
      entities: [OntologyEntityType!]!
      relations: [OntologyRelation!]!
      "Its JSON form, with the JSON Schema of each type."
      definition: JSON!
    }
    type OntologyEntityType {
      ${DEFINITION}
      "Attributes that each identify it."
      keys: [String!]!
      "Attributes that never change."
      stable: [String!]!
    }
    enum OntologyCardinality { MANY ONE_PER_SUBJECT ONE_PER_OBJECT ONE_TO_ONE }
    type OntologyRelation {
      ${DEFINITION}
      "The entity types of its subject. Empty means any."
      from: [String!]!
      "The entity types of its object. Empty means any."
      to: [String!]!
      cardinality: OntologyCardinality!
      symmetric: Boolean!
      event: Boolean!
      excludes: [String!]!
    }
    enum AttributeKind { STRING INTEGER NUMBER BOOLEAN DATE DATE_TIME JSON ENUM LIST OBJECT }
    type AttributeDefinition {
      name: String!
      description: String
      "The name of its GraphQL field."
      graphqlName: String!
      kind: AttributeKind!
      "An enum's values, as they are stored."
      values: [String!]
    }
    extend type Query { ontology: Ontology! }`,
  resolvers: {
    Query: { ontology: (_, __, { engine }) => engine.ontology },
    Ontology: {
      entities: (source: Ontology) => [...namesOf(source).entities.values()].map(describe),
      relations: (source: Ontology) => [...namesOf(source).relations.values()].map(describe),
      definition: (source: Ontology) => ontologyToJson(source),
    },
    OntologyRelation: { cardinality: ({ cardinality }: { cardinality: string }) => constantCase(cardinality) },
    AttributeDefinition: {
      name: ({ key }: Attribute) => key,
      graphqlName: ({ name }: Attribute) => name,
      kind: ({ value }: Attribute) => constantCase(value.kind),
      values: ({ value }: Attribute) => (value.kind === "enum" ? [...value.values.keys()] : null),
    },
  },
};
