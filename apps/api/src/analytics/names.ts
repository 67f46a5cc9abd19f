// The main schema's names, changed only where @neo4j/graphql would misread one or derive the same name twice.
import type { Ontology } from "@erstwhile/ontology";
import { type End, nameOntology, typesAt } from "../graphql/naming/names.ts";
import { type NameRequest, Namespace } from "../graphql/naming/namespace.ts";
import { RESERVED_INPUT_FIELDS } from "../graphql/naming/reserved.ts";
import { upperFirst } from "../graphql/naming/spelling.ts";
import type { Attribute, NamedEnum, NamedValue } from "../graphql/naming/value-names.ts";

/** A field that follows facts: those of one relation or, without one, of any. */
export interface Hop {
  readonly name: string;
  readonly relation?: string;
  readonly end: End;
  /** The GraphQL types of the far end and of the fact. */
  readonly far: string;
  readonly fact: string;
  readonly description?: string;
}

export interface FactType {
  readonly name: string;
  readonly description?: string;
  readonly attributes: readonly Attribute[];
}

export interface NodeType extends FactType {
  /** Its name in the ontology. `Entity`, which stands for every type, has none. */
  readonly source?: string;
  readonly plural: string;
  readonly hops: readonly Hop[];
  /** The fields that lead from an `Entity` to itself as one of the declared types. */
  readonly casts: readonly { readonly name: string; readonly type: string }[];
}

export interface AnalyticsNames {
  readonly nodes: readonly NodeType[];
  readonly facts: readonly FactType[];
  readonly enums: ReadonlyMap<NamedEnum, string>;
}

const words = (text: string): string[] => text.trim().split(/\s+/);
const LIBRARY_TYPES = words(`
  Entity Fact Node BigInt Point CartesianPoint PointDistance CartesianPointDistance Time LocalTime LocalDateTime Duration
  Count CountConnection CreateInfo UpdateInfo DeleteInfo`);
const TYPE_SUFFIXES = [
  "",
  ...words(`
    Edge Where Sort Aggregate AggregateNode RelationshipFilters AggregationWhereInput EnumScalarFilters
    CreateInput UpdateInput ConnectInput ConnectWhere DisconnectInput DeleteInput`),
];
const LIBRARY_FIELDS = [...words("AND OR NOT node edge typename"), ...RESERVED_INPUT_FIELDS];
/** In a filter, the library takes these endings for an operator on a shorter field. */
const READ_AS_OPERATOR =
  /.(Connection|Aggregate|_(IN|INCLUDES|MATCHES|CONTAINS|(STARTS|ENDS)_WITH|EQ|EQUAL|[LG]TE?|DISTANCE|ALL|NONE|SINGLE|SOME|AVERAGE|MAX|MIN|SUM|SHORTEST|LONGEST|LENGTH))$/;

/** Gives each item the name that it wants or, if that is taken, that name with a suffix. */
function named<Item>(
  namespace: Namespace,
  items: readonly Item[],
  ask: (item: Item) => readonly [wanted: string, suffix: string, rank?: number],
): (item: Item) => string {
  const requests = new Map(
    items.map((item): [Item, NameRequest] => {
      const [wanted, suffix, rank] = ask(item);
      return [item, { source: wanted, wanted, fallback: wanted + suffix, rank }];
    }),
  );
  const nameOf = namespace.assign([...requests.values()]);
  return (item) => nameOf(requests.get(item) as NameRequest);
}

function fieldNames<Item extends { readonly name: string }>(items: readonly Item[]): (item: Item) => string {
  return named(new Namespace(LIBRARY_FIELDS), items, (item) => {
    const suffix = "key" in item ? "Attribute" : "Facts";
    const isOurs = !("key" in item || "relation" in item);
    return [READ_AS_OPERATOR.test(item.name) ? item.name + suffix : item.name, suffix, Number(isOurs)];
  });
}

function enumsIn(value: NamedValue): NamedEnum[] {
  if (value.kind === "list") return enumsIn(value.item);
  return value.kind === "enum" ? [value] : [];
}

const OPPOSITE = { subject: "object", object: "subject", either: "either" } as const;
const RELATED: Hop = {
  name: "related",
  end: "either",
  far: "Entity",
  fact: "Fact",
  description: "Its facts of every relation, declared or not, in both directions.",
};

export function analyticsNames(ontology: Ontology): AnalyticsNames {
  const { entities, relations } = nameOntology(ontology);
  const declared = [...entities.values(), ...relations.values()];
  const enums = [...new Set(declared.flatMap(({ attributes }) => attributes.flatMap(({ value }) => enumsIn(value))))];
  const typeOf = named(new Namespace(LIBRARY_TYPES, TYPE_SUFFIXES), [...declared, ...enums], (each) => {
    if ("kind" in each) return [each.name, "Value", 1];
    return [each.type, "one" in each ? "Entity" : "Fact"];
  });

  const hopsOf = (fields: readonly { name: string; relation: string; end: End }[]): Hop[] =>
    fields.flatMap((field) => {
      const relation = relations.get(field.relation);
      if (!relation) return [];
      const [first, ...others] = typesAt(relation.definition, OPPOSITE[field.end]);
      const far = first !== undefined && others.length === 0 ? entities.get(first) : undefined;
      const { description } = relation.definition;
      return { ...field, far: far ? typeOf(far) : "Entity", fact: typeOf(relation), description };
    });
  // Where a clash has renamed a relation's field on some types, `Entity` takes the shortest of its names.
  const sides = [...entities.values()].flatMap((entity) => entity.relationFields);
  sides.sort((a, b) => b.name.length - a.name.length);
  const everySide = [...new Map(sides.map((side) => [`${side.end} ${side.relation}`, side])).values()];
  const wanted: NodeType[] = [
    {
      name: "Entity",
      plural: "entities",
      description: "An entity of any type, declared or not.",
      attributes: [],
      hops: [...hopsOf(everySide.sort((a, b) => a.name.localeCompare(b.name))), RELATED],
      casts: [...entities.values()].map((entity) => ({
        name: `as${upperFirst(typeOf(entity))}`,
        type: typeOf(entity),
      })),
    },
    ...[...entities.values()].map((entity) => ({
      name: typeOf(entity),
      source: entity.definition.name,
      plural: entity.many,
      description: entity.definition.description,
      attributes: entity.attributes,
      hops: [...hopsOf(entity.relationFields), RELATED],
      casts: [],
    })),
  ];

  // `Order.items` and the plural of `OrderItem` would both have the type `OrderItemsConnection`.
  const stems = new Set([
    ...wanted.map(({ plural }) => upperFirst(plural)),
    ...declared.flatMap((each) => /^(.+)(?:Connection|Relationship)$/.exec(typeOf(each))?.[1] ?? []),
  ]);
  const unclashed = (type: string, field: string): string => {
    const stem = type + upperFirst(field);
    if (stems.has(stem)) return unclashed(type, `${field}Facts`);
    stems.add(stem);
    return field;
  };
  const nodes = wanted.map((node) => {
    const nameOf = fieldNames([...node.attributes, ...node.hops, ...node.casts]);
    return {
      ...node,
      attributes: node.attributes.map((each) => ({ ...each, name: nameOf(each) })),
      hops: node.hops.map((each) => ({ ...each, name: unclashed(node.name, nameOf(each)) })),
      casts: node.casts.map((each) => ({ ...each, name: unclashed(node.name, nameOf(each)) })),
    };
  });
  const facts = [...relations.values()].map((relation) => {
    const nameOf = fieldNames(relation.attributes);
    const attributes = relation.attributes.map((each) => ({ ...each, name: nameOf(each) }));
    return { name: typeOf(relation), description: relation.definition.description, attributes };
  });
  return {
    nodes,
    facts: [...facts, { name: "Fact", description: "A fact of any relation.", attributes: [] }],
    enums: new Map(enums.map((each) => [each, typeOf(each)])),
  };
}
