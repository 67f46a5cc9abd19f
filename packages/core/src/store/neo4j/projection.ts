// The graph that people query in Cypher: a node for each entity, and a relationship for each row of `facts`.
// It follows from the rows, and the store's own reads never use it.
import type { Json } from "@erstwhile/ontology";
import { NAME_ATTRIBUTE } from "../../identity/name-attribute.ts";
import { FOREVER } from "../../time/moment.ts";
import type { EntityRow, FactRow, ValueRow } from "../rows.ts";
import type { Changes, Reader } from "../store.ts";
import { isCell } from "./cells.ts";
import { ENTITY_PROPERTIES, entityProperty, FACT_PROPERTIES, factProperty, tokenOf } from "./names.ts";
import { forEachStored } from "./row-changes.ts";
import { type Statement, statement } from "./statement.ts";

/** A node without a type only holds the end of a relationship whose entity has no row. It goes with the last of them. */
const DROP_IF_UNUSED = "WITH DISTINCT e WHERE e.type IS NULL AND NOT EXISTS { (e)--() } DELETE e";

function entity(variable: string, id: string): string {
  return `(${variable}:Entity {group: $p.group, id: ${id}})`;
}

/** Runs before the rows change, since the stored row says where its relationship is. */
export function unlinkFacts(group: string, { remove, update }: Changes): Statement[] {
  const facts = [...(remove?.facts ?? []), ...(update?.facts ?? [])];
  if (facts.length === 0) return [];
  // With both ends bound, Neo4j searches from the one that has fewer relationships.
  const action = `
    MATCH ${entity("s", "n.subject")} USING INDEX s:Entity(group, id)
    MATCH ${entity("o", "n.object")} USING INDEX o:Entity(group, id)
    CALL (n, s, o) { MATCH (s)-[f]->(o) WHERE f.id = n.id AND f.recordedFrom = n.recordedFrom RETURN f LIMIT 1 }
    DELETE f WITH collect(s) + collect(o) AS ends UNWIND ends AS e ${DROP_IF_UNUSED}`;
  return [forEachStored(group, "facts", facts, action)];
}

export function linkFacts(group: string, { update, insert }: Changes): Statement[] {
  const facts = [...(update?.facts ?? []), ...(insert?.facts ?? [])];
  if (facts.length === 0) return [];
  const ends = [...new Set(facts.flatMap(({ subject, object }) => [subject, object]))];
  const positions = new Map(ends.map((id, position) => [id, BigInt(position)]));
  const rowOf = (fact: FactRow): unknown[] => [
    ...FACT_PROPERTIES.map((column) => natural(fact[column])),
    Object.fromEntries(Object.entries(fact.attributes).map(([name, value]) => [factProperty(name), natural(value)])),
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

function nodeOf(group: string, id: string, versions: EntityRow[], values: readonly ValueRow[]): object {
  const last = versions.sort((a, b) => a.recordedTo - b.recordedTo || a.validTo - b.validTo).at(-1);
  if (!last) return { labels: [], properties: { group, id } };
  const attributes = values
    .filter(({ relation }) => relation !== NAME_ATTRIBUTE)
    .map(({ relation, value }) => [entityProperty(relation), natural(value)]);
  const columns = ENTITY_PROPERTIES.map((column) => [column, natural(last[column])]);
  return { labels: [tokenOf(last.type)], properties: { group, ...Object.fromEntries([...columns, ...attributes]) } };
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
