// Reads a Graphiti database, in read transactions only. Our own nodes are labelled Entity too, but have no `group_id`.
import type { Attributes, Json } from "@erstwhile/ontology";
import { auth, driver as createDriver, type Driver, isDateTime, isInt, Neo4jError } from "neo4j-driver";
import { badInput, ErstwhileError } from "../errors.ts";
import type { Neo4jOptions } from "../store/neo4j/access.ts";
import { isOutage } from "../store/neo4j/failures.ts";
import { isNeo4jUrl } from "../store/open-store.ts";
import type { Element, Outline } from "./outline.ts";

export interface SourceOptions extends Neo4jOptions {
  readonly url: string;
}

/** By way of text, so that a DateTime, a LocalDateTime and an ISO string are all read. */
const time = (property: string): string => `toFloat(datetime(toString(x.${property})).epochMillis)`;
const text = (property: string): string => `coalesce(toStringOrNull(x.${property}), '')`;
const ELEMENT = `element: elementId(x), uuid: ${text("uuid")}, createdAt: ${time("created_at")}`;
const EDGE = "(s)-[x:RELATES_TO]->(o)";

const OUTLINES: Readonly<Record<keyof Outline, readonly [pattern: string, fields: string]>> = {
  entities: [
    "(x:Entity)",
    `, name: ${text("name")}, labels: labels(x), episodes: [(e:Episodic)-[:MENTIONS]->(x) | e.uuid]`,
  ],
  edges: [
    EDGE,
    `, name: ${text("name")}, subject: s.uuid, object: o.uuid, episodes: coalesce(x.episodes, []),
    validAt: ${time("valid_at")}, invalidAt: ${time("invalid_at")}, expiredAt: ${time("expired_at")},
    referenceTime: ${time("reference_time")}`,
  ],
  episodes: ["(x:Episodic)", `, validAt: ${time("valid_at")}, sagas: [(s:Saga)-[:HAS_EPISODE]->(x) | s.uuid]`],
  sagas: [
    "(x:Saga)",
    `, name: ${text("name")}, summary: ${text("summary")}, summarizedAt: ${time("last_summarized_at")}`,
  ],
  communities: ["(x:Community)", ""],
};

/** What the outline has, what only repeats it, and vectors. All else is fetched by the page. */
const LEFT_OUT = {
  entity: ["name", "name_embedding", "labels", "summary"],
  edge: [
    ...["name", "fact_embedding", "episodes", "valid_at", "invalid_at", "expired_at", "reference_time"],
    ...["source_node_uuid", "target_node_uuid", "source_uuid", "target_uuid"],
  ],
  episode: ["valid_at", "entity_edges"],
} as const;

export class GraphitiSource {
  readonly #driver: Driver;
  readonly #options: SourceOptions;

  constructor(options: SourceOptions) {
    const { url, username = "neo4j", password } = options;
    // The URL is not repeated, since it may hold a password.
    if (!isNeo4jUrl(url) || url.includes("@") || !URL.canParse(url)) {
      throw badInput("Graphiti's URL must start with neo4j:// or bolt://, and hold no user name or password.");
    }
    this.#options = options;
    this.#driver = createDriver(url, password === undefined ? undefined : auth.basic(username, password), {
      telemetryDisabled: true,
      connectionTimeout: 10_000,
      notificationFilter: { minimumSeverityLevel: "OFF" },
    });
  }

  groups(): Promise<string[]> {
    return this.#read(
      `CALL { MATCH (x:Entity|Episodic|Saga) RETURN x.group_id AS id UNION MATCH ${EDGE} RETURN x.group_id AS id }
      WITH id WHERE id IS NOT NULL RETURN id ORDER BY id`,
    );
  }

  async outline(group: string): Promise<Outline> {
    const outline: Record<string, unknown> = {};
    for (const [part, [pattern, fields]] of Object.entries(OUTLINES)) {
      const query = `MATCH ${pattern} WHERE x.group_id = $group RETURN {${ELEMENT}${fields}}`;
      outline[part] = await this.#read(query, { group });
    }
    return outline as unknown as Outline;
  }

  /** By uuid. */
  properties(of: keyof typeof LEFT_OUT, elements: readonly Element[]): Promise<Map<string, Attributes>> {
    const leftOut = JSON.stringify(["uuid", "group_id", "created_at", ...LEFT_OUT[of]]);
    const pairs = `[key IN keys(x) WHERE NOT key IN ${leftOut} | [key, x[key]]]`;
    return this.#each(
      of === "edge" ? EDGE : "(x)",
      elements,
      `RETURN [x.uuid, ${pairs}]`,
      (found: [string, unknown][]) => Object.fromEntries(found.map(([key, value]) => [key, jsonOf(value)])),
    );
  }

  /** What each entity's summary says besides the sentences of its facts, which Graphiti appends to it. */
  summaries(entities: readonly Element[]): Promise<Map<string, string>> {
    const tail = `WITH x, [(x)-[r:RELATES_TO]-() WHERE r.fact IS NOT NULL | r.fact] + ['', ${text("name")}] AS said
      RETURN [x.uuid, [line IN split(${text("summary")}, '\\n') WHERE NOT trim(line) IN said]]`;
    return this.#each("(x)", entities, tail, (lines: string[]) => lines.join("\n"));
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  async #each<Found, Result>(
    pattern: string,
    elements: readonly Element[],
    tail: string,
    convert: (found: Found) => Result,
  ): Promise<Map<string, Result>> {
    if (elements.length === 0) return new Map();
    const ids = [...new Set(elements.map(({ element }) => element))];
    const query = `UNWIND $ids AS id MATCH ${pattern} WHERE elementId(x) = id ${tail}`;
    const rows = await this.#read<[string, Found]>(query, { ids });
    const results = new Map(rows.map(([uuid, found]) => [uuid, convert(found)]));
    if (elements.every(({ uuid }) => results.has(uuid))) return results;
    throw new ErstwhileError("CONFLICT", "Graphiti's data changed while it was being read. Stop what writes to it.");
  }

  async #read<Row>(query: string, parameters: object = {}): Promise<Row[]> {
    const { url, database } = this.#options;
    const session = this.#driver.session({ database, defaultAccessMode: "READ" });
    try {
      const rows: Row[] = [];
      for await (const record of session.run(query, parameters)) rows.push(record.get(0));
      return rows;
    } catch (cause) {
      if (!(cause instanceof Neo4jError)) throw cause;
      const reason = isOutage(cause)
        ? "It is not answering. Check that it is running."
        : cause.code.includes(".Security.")
          ? "It refused the user name and password. Check GRAPHITI_NEO4J_USERNAME and GRAPHITI_NEO4J_PASSWORD."
          : cause.message;
      throw new ErstwhileError("UNAVAILABLE", `Cannot read Graphiti at ${url}: ${reason}`, { cause });
    } finally {
      await session.close();
    }
  }
}

/** What JSON cannot hold exactly becomes text. */
function jsonOf(value: unknown): Json {
  if (Array.isArray(value)) return value.map(jsonOf);
  if (isInt(value) && value.inSafeRange()) return value.toNumber();
  if (isDateTime(value)) return value.toStandardDate().toISOString();
  return typeof value === "boolean" || Number.isFinite(value) ? (value as Json) : String(value);
}
