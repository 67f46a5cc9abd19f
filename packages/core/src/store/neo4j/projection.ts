// The graph that people query in Cypher: a node for each entity, and a relationship for each row of `facts`.
// It follows from the rows, and the store's own reads never use it.
import type { Json } from "@erstwhile/ontology";
import { NAME_ATTRIBUTE } from "../../identity/name-attribute.ts";
import { FOREVER } from "../../time/moment.ts";
import type { EntityRow, FactRow, ValueRow } from "../rows.ts";
import type { Changes, Reader } from "../store.ts";
import { isCell } from "./cells.ts";
import { ENTITY_PROPERTIES, entityProperty, FACT_PROPERTIES, factProperty, historyProperty, tokenOf } from "./names.ts";
import { forEachStored } from "./row-changes.ts";
import { type Statement, statement } from "./statement.ts";

/** A node without a type only holds the end of a relationship whose entity has no row. It goes with the last of them. */
const DROP_IF_UNUSED = "WITH DISTINCT e WHERE e.type IS NULL AND NOT EXISTS { (e)--() } DELETE e";

function entity(variable: string, id: string): string {
  return `(${variable}:Entity {group: $p.group, id: ${id}})`;
}

/** With both ends bound, Neo4j searches from the one that has fewer relationships. */
const FIND_FACT = `
  MATCH ${entity("s", "n.subject")} USING INDEX SEEK s:Entity(group, id)
  MATCH ${entity("o", "n.object")} USING INDEX SEEK o:Entity(group, id)
  CALL (n, s, o) { MATCH (s)-[f]->(o) WHERE f.id = n.id AND f.recordedFrom = n.recordedFrom RETURN f LIMIT 1 }`;
const DROP_ENDS = `WITH collect(s) + collect(o) AS ends UNWIND ends AS e ${DROP_IF_UNUSED}`;

/** A relationship stays in place if it can, since a long read that is under way could miss one that is made anew. */
const UPDATE_FACT = `${FIND_FACT}
  WITH s, o, f, r[-1] AS next, [n.subject, n.object, n.relation] = r[-1].place AS stays SET f = next.properties
  WITH s, o, f, next WHERE NOT stays DELETE f
  MERGE ${entity("s2", "next.place[0]")} MERGE ${entity("o2", "next.place[1]")}
  CREATE (s2)-[moved:$(next.type)]->(o2) SET moved = next.properties ${DROP_ENDS}`;

function attributesOf(fact: FactRow): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fact.attributes).map(([name, value]) => [factProperty(name), natural(value)]),
  );
}

/** Runs before the rows change, since the stored row says where its relationship is. */
export function unlinkFacts(group: string, { remove, update }: Changes): Statement[] {
  const next = (row: object): object => {
    const fact = row as FactRow;
    const columns = Object.fromEntries(FACT_PROPERTIES.map((column) => [column, natural(fact[column])]));
    return {
      place: [fact.subject, fact.object, fact.relation],
      type: tokenOf(fact.relation),
      properties: { group, ...columns, ...attributesOf(fact) },
    };
  };
  return [
    ...(remove?.facts?.length
      ? [forEachStored(group, "facts", remove.facts, `${FIND_FACT} DELETE f ${DROP_ENDS}`)]
      : []),
    ...(update?.facts?.length ? [forEachStored(group, "facts", update.facts, UPDATE_FACT, next)] : []),
  ];
}

export function linkFacts(group: string, { insert }: Changes): Statement[] {
  const facts = insert?.facts ?? [];
  if (facts.length === 0) return [];
  const ends = [...new Set(facts.flatMap(({ subject, object }) => [subject, object]))];
  const positions = new Map(ends.map((id, position) => [id, BigInt(position)]));
  const rowOf = (fact: FactRow): unknown[] => [
    ...FACT_PROPERTIES.map((column) => natural(fact[column])),
    attributesOf(fact),
    tokenOf(fact.relation),
    positions.get(fact.subject),
    positions.get(fact.object),
  ];
  const properties = FACT_PROPERTIES.map((name, position) => `${name}: r[${position}]`);
  const text = `
    UNWIND $p.ends AS id MERGE ${entity("e", "id")} WITH collect(e) AS ends
    UNWIND $p.rows AS r WITH r, ends[r[-2]] AS s, ends[r[-1]] AS o
    CREATE (s)-[f:$(r[-3]) {group: $p.group, ${properties}}]->(o) SET f += r[-4]`;
  return [statement(text, { group, ends, rows: facts.map(rowOf) })];
}

/** The entities whose nodes the changes may put out of date. */
export function entitiesIn({ remove, update, insert }: Changes): string[] {
  return [remove, update, insert].flatMap((rows) => [
    ...(rows?.entities ?? []).map((row) => row.id),
    ...(rows?.values ?? []).map((row) => row.subject),
  ]);
}

/** Makes the entities' nodes afresh from their rows, in whatever order those came. */
export async function refreshEntities(group: string, reader: Reader, ids: readonly string[]): Promise<Statement> {
  const [versions, values] = await Promise.all([
    reader.find(
      "entities",
      ids.map((id) => ({ index: "key", where: { id } })),
    ),
    reader.find(
      "values",
      ids.map((subject) => ({ index: "bySubject", where: { subject, recordedTo: FOREVER, validTo: FOREVER } })),
    ),
  ]);
  const rows = ids.map((id, position) => nodeOf(group, id, versions[position] ?? [], values[position] ?? []));
  const text = `
    UNWIND $p.rows AS r MERGE ${entity("e", "r.properties.id")}
    WITH e, r, [label IN labels(e) WHERE label <> 'Entity' AND NOT label IN r.labels] AS stale
    REMOVE e:$(stale) SET e:$(r.labels), e = r.properties ${DROP_IF_UNUSED}`;
  return statement(text, { group, rows });
}

/** An entity that is no longer believed, as after a merge, keeps its node for its past facts, but not its type's label. */
function nodeOf(group: string, id: string, versions: readonly EntityRow[], values: readonly ValueRow[]): object {
  const [last, ...others] = [...versions].sort((a, b) => b.recordedTo - a.recordedTo || b.validTo - a.validTo);
  if (!last) return { labels: [], properties: { group, id } };
  const attributes = values
    .filter(({ relation }) => relation !== NAME_ATTRIBUTE)
    .map(({ relation, value }) => [entityProperty(relation), natural(value)]);
  const columns = ENTITY_PROPERTIES.map((column) => [column, natural(last[column])]);
  const history = ENTITY_PROPERTIES.filter((column) => column !== "id" && others.length > 0).map((column) => [
    historyProperty(column),
    natural(others.map((row) => row[column])),
  ]);
  return {
    labels: last.recordedTo === FOREVER ? [tokenOf(last.type)] : [],
    properties: { group, ...Object.fromEntries([...columns, ...history, ...attributes]) },
  };
}

/** A property holds a scalar, or a list of scalars of one type. Anything else is JSON text. */
function natural(value: Json | undefined): unknown {
  if (value == null) return null;
  if (isCell(value)) return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (!Array.isArray(value) || !value.every((item) => isCell(item) && typeof item === typeof value[0])) {
    return JSON.stringify(value);
  }
  return value.every(Number.isSafeInteger) ? value.map(natural) : value;
}
