// Writes operations for a schema that it has never seen, so that a new field is tested without being listed.
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredArgument,
} from "graphql";

export interface Given {
  readonly group: string;
  /** The ids to send, by the kind of thing that a field takes. */
  readonly ids: Record<string, readonly string[]>;
  /** Optional arguments to send too, by name. */
  readonly also?: Record<string, unknown>;
}

const MOST_VISITS = 4;
const TEXTS = { type: "Person", relation: "KNOWS", DateTime: "2024", GraphClocks: '{ asOf: "2019" }' };
/** Optional arguments that these fields cannot do without. */
const NEEDED = { context: { query: "Ada" }, slotVersions: { relation: "WORKS_AT" }, awaitEpisode: { timeoutMs: 0 } };
const KINDS = [
  [/mentions/, "mention"],
  [/batch/, "batch"],
  [/decision|undo/i, "decision"],
  [/episode/i, "episode"],
  [/fact/i, "fact"],
  [/community/i, "community"],
  [/organization/i, "organization"],
];

function literal(name, wrapped, field, given: Given) {
  const type = getNullableType(wrapped);
  if (name === "group") return JSON.stringify(given.group);
  if (name in (given.also ?? {})) return JSON.stringify(given.also[name]);
  if (getNamedType(type).name === "ID") {
    const ids = given.ids[KINDS.find(([pattern]) => pattern.test(`${field} ${name}`))?.[1] ?? "entity"];
    return JSON.stringify(isListType(type) ? ids : ids.at(/^(to|right)$/.test(name) ? -1 : 0));
  }
  if (isListType(type)) return `[${literal(name, type.ofType, field, given)}]`;
  if (type.name === "GraphClocks") return TEXTS.GraphClocks;
  if (isEnumType(type)) return type.getValues()[0].name;
  if (isInputObjectType(type)) return `{ ${argumentsOf(Object.values(type.getFields()), field, given)} }`;
  if (["Int", "Float"].includes(type.name)) return "1";
  return type.name === "Boolean" ? "true" : JSON.stringify(TEXTS[name] ?? TEXTS[type.name] ?? "Ada");
}

function argumentsOf(all, field, given: Given) {
  return all
    .filter((each) => isRequiredArgument(each) || each.name === "group" || each.name in (given.also ?? {}))
    .map(({ name, type }) => `${name}: ${literal(name, type, field, given)}`)
    .join(", ");
}

function head(field, given: Given) {
  const written = argumentsOf(field.args, field.name, { ...given, also: { ...NEEDED[field.name], ...given.also } });
  return written ? `${field.name}(${written})` : field.name;
}

const isLeaf = (field) => isLeafType(getNamedType(field.type));

export function call(field, given: Given, selection = "__typename") {
  return isLeaf(field) ? head(field, given) : `${head(field, given)} { ${selection} }`;
}

export function rootFields(schema) {
  return ["query", "mutation", "subscription"].flatMap((operation) =>
    Object.values(schema.getRootType(operation)?.getFields() ?? {}).map((field) => ({ operation, field })),
  );
}

/** Asks for every field of every type that the data leads to. Gives each query with its answer. */
export async function walk(schema, send, given: Given) {
  const answers = new Map<string, unknown>();
  const visits = new Map<string, number>();
  const filled = new Set();
  const queue = Object.values(schema.getQueryType().getFields()).map((field) => ({ path: [], fields: [field] }));
  for (const { path, fields } of queue) {
    const inner = fields.map((field) => call(field, given)).join(" ");
    const query = `{ ${path.reduceRight((below, { field, on }) => call(field, given, `... on ${on} { ${below} }`), inner)} }`;
    const answer = await send(query);
    answers.set(query, answer);
    const below = (parents, field) => parents.flatMap((parent) => parent?.[field.name] ?? []);
    const parents = path.reduce((above, { field }) => below(above, field), [answer.data]);
    for (const field of fields.filter((each) => !isLeaf(each))) {
      if (below(parents, field).length > 0) filled.add(field);
      for (const on of new Set(below(parents, field).map((child) => child.__typename))) {
        const all = Object.values(schema.getType(on).getFields());
        // What is empty on one way to a type may be there on another.
        const wanted = visits.has(on) ? all.filter((each) => !isLeaf(each) && !filled.has(each)) : all;
        if (wanted.length === 0 || visits.get(on) >= MOST_VISITS) continue;
        visits.set(on, (visits.get(on) ?? 0) + 1);
        queue.push({ path: [...path, { field, on }], fields: wanted });
      }
    }
  }
  return { answers, reached: [...visits.keys()] };
}
