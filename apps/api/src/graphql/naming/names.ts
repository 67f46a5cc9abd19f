import type { EntityType, Field, Ontology, RelationType } from "@erstwhile/ontology";
import pluralize from "pluralize";
import { type NameRequest, Namespace } from "./namespace.ts";
import * as reserved from "./reserved.ts";
import { fieldSpelling, lowerFirst, pascalCase, typeSpelling, upperFirst } from "./spelling.ts";
import { type Attribute, AttributeNamer } from "./value-names.ts";

/** Which end of a relation's facts an entity is at. A symmetric relation has it at either. */
export type End = "subject" | "object" | "either";

/** A field that leads from an entity to its facts of one relation. */
export interface RelationField {
  readonly name: string;
  readonly relation: string;
  readonly end: End;
}

export interface NamedEntity {
  readonly definition: EntityType;
  readonly type: string;
  /** The root fields for one and for many, and the mutation. */
  readonly one: string;
  readonly many: string;
  readonly add: string;
  readonly attributes: readonly Attribute[];
  readonly relationFields: readonly RelationField[];
}

export interface NamedRelation {
  readonly definition: RelationType;
  readonly type: string;
  readonly many: string;
  readonly add: string;
  readonly attributes: readonly Attribute[];
}

/** The GraphQL name of everything in an ontology, keyed by its name there. */
export interface Names {
  readonly entities: ReadonlyMap<string, NamedEntity>;
  readonly relations: ReadonlyMap<string, NamedRelation>;
}

type Definition = EntityType | RelationType;
type Side = Omit<RelationField, "name"> & { readonly request: NameRequest };

const isRelation = (definition: Definition): definition is RelationType => "cardinality" in definition;

function chosenBy(definition: Definition, setting: string, value: string | undefined): string | undefined {
  return value === undefined ? undefined : `${definition.name}.${setting}`;
}

function baseName(definition: Definition): string {
  return definition.graphqlName ?? (isRelation(definition) ? pascalCase : typeSpelling)(definition.name);
}

function requestFor(definition: Definition, wanted: string, fallback: string, rank = 0): NameRequest {
  return { source: definition.name, wanted, fallback, rank: isRelation(definition) ? 2 : rank };
}

function typeRequest(definition: Definition): NameRequest {
  const base = baseName(definition);
  return {
    ...requestFor(definition, base, base + (isRelation(definition) ? "Fact" : "Entity")),
    chosenBy: chosenBy(definition, "graphqlName", definition.graphqlName),
  };
}

function pluralOf(definition: Definition, type: string): string {
  if (isRelation(definition)) return `${baseName(definition)}Facts`;
  // Only the last word is inflected, and in lower case: `SalesPerson` gives `SalesPeople`, and `API` gives `APIs`.
  const inflect = (word: string): string => (/[a-z]/.test(word) ? pluralize.plural(word) : `${word}s`);
  return definition.plural ?? type.replace(/[A-Z]?[^A-Z]*$/, inflect);
}

function manyRequest(definition: Definition, type: string): NameRequest {
  const plural = pluralOf(definition, type);
  const wanted = /^[A-Z]+s$/.test(plural) ? plural.toLowerCase() : lowerFirst(plural);
  // A type whose plural is its singular, such as Sheep, leaves the word to the field for one.
  const request = requestFor(definition, wanted, `all${upperFirst(plural)}`, wanted === lowerFirst(type) ? 1 : 0);
  const chosen = isRelation(definition) || wanted === lowerFirst(type) ? undefined : definition.plural;
  return { ...request, chosenBy: chosenBy(definition, "plural", chosen) };
}

/** The entity types that can be at an end, or none when any can. A symmetric fact may be stored either way round. */
export function typesAt({ from, to, symmetric }: RelationType, end: End): readonly string[] {
  if (!symmetric && end !== "either") return end === "subject" ? from : to;
  return from.length > 0 && to.length > 0 ? [...new Set([...from, ...to])] : [];
}

function sidesByEntityType(ontology: Ontology): Map<string, Side[]> {
  const sides = new Map([...ontology.entities.keys()].map((name): [string, Side[]] => [name, []]));
  for (const relation of ontology.relations.values()) {
    const add = (types: readonly string[], end: End, wanted: string, inverse?: string): void => {
      const request = requestFor(relation, wanted, `${wanted}Facts`);
      const chosen = { ...request, chosenBy: chosenBy(relation, "inverse", inverse) };
      for (const type of types.length > 0 ? types : sides.keys())
        sides.get(type)?.push({ relation: relation.name, end, request: chosen });
    };
    const forward = lowerFirst(baseName(relation));
    if (relation.symmetric) {
      add(typesAt(relation, "either"), "either", forward);
    } else {
      add(typesAt(relation, "subject"), "subject", forward);
      add(typesAt(relation, "object"), "object", relation.inverse ?? `${forward}By`, relation.inverse);
    }
  }
  return sides;
}

function attributeRequest(field: Field): NameRequest {
  const wanted = fieldSpelling(field.name);
  return { source: field.name, wanted, fallback: `${wanted}Attribute` };
}

/** Asks a namespace for one name for each definition, along with any other requests. */
function nameAll(
  namespace: Namespace,
  definitions: readonly Definition[],
  ...requesters: readonly ((definition: Definition) => NameRequest | undefined)[]
): (definition: Definition, which?: number) => string {
  const requests = new Map(definitions.map((each) => [each, requesters.map((requester) => requester(each))]));
  const nameOf = namespace.assign([...requests.values()].flat().filter((request) => request !== undefined));
  return (definition, which = 0) => {
    const request = requests.get(definition)?.[which];
    if (!request) throw new Error(`No name was asked for ${definition.name}.`);
    return nameOf(request);
  };
}

/** Names never depend on the order of declaration. docs/graphql.md states the rules. */
export function nameOntology(ontology: Ontology): Names {
  const definitions = [...ontology.entities.values(), ...ontology.relations.values()];
  const types = new Namespace(reserved.RESERVED_TYPES, reserved.TYPE_SUFFIXES);
  const typeOf = nameAll(types, definitions, typeRequest);
  const queryOf = nameAll(
    new Namespace(reserved.RESERVED_QUERIES),
    definitions,
    (each) => manyRequest(each, typeOf(each)),
    (each) => {
      const one = lowerFirst(typeOf(each));
      // A plural goes before another type's singular: Person has `people` even beside a type called People.
      return isRelation(each) ? undefined : requestFor(each, one, `${one}Entity`, 0.5);
    },
  );
  const mutationOf = nameAll(new Namespace(reserved.RESERVED_MUTATIONS), definitions, (each) => {
    const plural = upperFirst(pluralOf(each, typeOf(each)));
    return requestFor(each, `add${plural}`, `addAll${plural}`);
  });

  const sides = sidesByEntityType(ontology);
  const namer = new AttributeNamer();
  const entities = new Map<string, NamedEntity>();
  const relations = new Map<string, NamedRelation>();
  for (const definition of definitions) {
    const type = typeOf(definition);
    const fields = definition.attributes.fields.map((field) => ({ field, request: attributeRequest(field) }));
    const own = isRelation(definition) ? [] : (sides.get(definition.name) ?? []);
    const held = isRelation(definition) ? reserved.RESERVED_FACT_FIELDS : reserved.RESERVED_ENTITY_FIELDS;
    const nameOf = new Namespace(held).assign([...fields, ...own].map(({ request }) => request));
    const attributes = fields.map(({ field, request }) => namer.attribute(type, field, nameOf(request)));
    const common = { type, many: queryOf(definition), add: mutationOf(definition), attributes };
    if (isRelation(definition)) {
      relations.set(definition.name, { ...common, definition });
    } else {
      const relationFields = own.map(({ relation, end, request }) => ({ name: nameOf(request), relation, end }));
      entities.set(definition.name, { ...common, definition, one: queryOf(definition, 1), relationFields });
    }
  }
  namer.settleTypeNames(types);
  return { entities, relations };
}
