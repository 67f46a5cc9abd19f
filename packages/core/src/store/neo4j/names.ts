// What things are called in Neo4j. Our own labels start with one underscore, and no label made from a user's text does.
import { type Table, type TableName, tables } from "../tables.ts";

export const GROUP_LABEL = "_Group";
export const FORMAT_LABEL = "_Format";

export function describe(table: TableName): Table {
  return tables[table];
}

/** Only names from `tables` reach Cypher as text. */
export function quote(name: string): string {
  return `\`${name}\``;
}

export function rowLabel(table: TableName): string {
  return `_${table}`;
}

/** The label of an entity type, or the relationship type of a relation. */
export function tokenOf(name: string): string {
  return name === "" || name.startsWith("_") ? `_${name}` : name;
}

/** The property of a row's node that filters read for a JSON column's value, or for one of its keys. */
export function jsonProperty(column: string, key?: string): string {
  return `${column}$${key === undefined ? "" : JSON.stringify(key)}`;
}

/** The columns that a fact's relationship repeats. */
export const FACT_PROPERTIES = [
  "id",
  "relation",
  "validFrom",
  "validFromPrecision",
  "validFromInferred",
  "validTo",
  "validToPrecision",
  "until",
  "lapsed",
  "recordedFrom",
  "recordedTo",
  "disputed",
  "sentence",
] as const;

/** The columns of its last row that an entity's node repeats. */
export const ENTITY_PROPERTIES = ["id", "type", "name", "validFrom", "validTo", "recordedFrom", "recordedTo"] as const;

/** The list in which an entity's node repeats a column of its other rows, if it has any. */
export function historyProperty(column: string): string {
  return `_${column}`;
}

export function entityProperty(attribute: string): string {
  return attributeProperty(attribute, ENTITY_PROPERTIES);
}

export function factProperty(attribute: string): string {
  return attributeProperty(attribute, FACT_PROPERTIES);
}

/** Graphiti, which may share the database, finds its own nodes by `uuid` and `group_id`. */
function attributeProperty(attribute: string, builtIn: readonly string[]): string {
  const taken = ["", "group", "uuid", "group_id", ...builtIn].includes(attribute) || /^(attribute)?_/.test(attribute);
  return taken ? `attribute_${attribute}` : attribute;
}
