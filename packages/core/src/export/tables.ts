// The graph at one point on both clocks, as two tables whose columns `erstwhile import` knows.
import { setImmediate } from "node:timers/promises";
import type { Attributes, EntityType, Json, RelationType } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import type { Engine } from "../engine.ts";
import type { Validity } from "../graph/requests.ts";
import type { Fact, Page } from "../graph/results.ts";
import type { View } from "../graph/view.ts";
import { bare } from "../import/fields.ts";
import { BEGINNING, FOREVER, formatMoment, parseMoment } from "../time/moment.ts";

export type Cell = string | number | boolean | null;

export interface Column {
  readonly name: string;
  readonly type: "string" | "double" | "boolean";
}

export interface ExportTable {
  readonly columns: readonly Column[];
  pages(): AsyncIterable<Cell[][]>;
}

const PAGE = 500;

export function entityTable({ graph, identity, ontology }: Engine, view: View): ExportTable {
  const { columns, cellsOf } = withAttributes(["entity_id", "type", "name", "key"].map(text), ontology.entities);
  return {
    columns,
    async *pages() {
      for await (const entities of pagesOf((after) => graph.entities([{ view, first: PAGE, after }]))) {
        const [attributes, keys] = await Promise.all([
          graph.attributes(entities.map((entity) => ({ view, entity }))),
          identity.keys(entities.map(({ id }) => ({ view, id }))),
        ]);
        yield entities.map(({ id, type, name }, at) => [
          ...[id, type, name, keys[at]?.[0] ?? null],
          ...cellsOf(present(attributes[at])),
        ]);
      }
    },
  };
}

export function factTable({ graph, identity, ontology }: Engine, view: View, validity: Validity): ExportTable {
  const end = (name: string): Column[] => [name, `${name}_type`, `${name}_key`, `${name}_id`].map(text);
  const fixed: Column[] = [
    ...[...end("subject"), text("relation"), ...end("object"), text("valid_from"), text("valid_to")],
    { name: "valid_from_inferred", type: "boolean" },
    { name: "disputed", type: "boolean" },
    ...["sentence", "fact_id", "recorded_from"].map(text),
  ];
  const { columns, cellsOf } = withAttributes(fixed, ontology.relations);
  return {
    columns,
    async *pages() {
      for await (const facts of pagesOf((after) => graph.facts([{ view, validity, first: PAGE, after }]))) {
        const asked = [...new Set(facts.flatMap(({ subject, object }) => [subject, object]))].map((id) => ({
          view,
          id,
        }));
        const [entities, keys] = await Promise.all([graph.entitiesById(asked), identity.keys(asked)]);
        const ends = new Map(
          asked.map(({ id }, at) => [
            id,
            [entities[at]?.name ?? null, entities[at]?.type ?? null, keys[at]?.[0] ?? null, id],
          ]),
        );
        yield facts.map((fact) => [
          ...[...present(ends.get(fact.subject)), fact.relation, ...present(ends.get(fact.object))],
          fact.validFrom === BEGINNING ? null : formatMoment(fact.validFrom, fact.validFromPrecision ?? undefined),
          endOf(fact),
          ...[fact.validFromInferred, fact.disputed, fact.sentence, fact.id, formatMoment(fact.recordedFrom)],
          ...cellsOf(fact.attributes),
        ]);
      }
    },
  };
}

/** An end that is not the start of its unit is written in full, so that no reader takes it for another time. */
function endOf({ validTo, validToPrecision }: Fact): string | null {
  if (validTo === FOREVER) return null;
  const short = formatMoment(validTo, validToPrecision ?? undefined);
  return parseMoment(short).at === validTo ? short : formatMoment(validTo);
}

async function* pagesOf<Node>(read: (after: string | null) => Promise<Page<Node>[]>): AsyncGenerator<readonly Node[]> {
  for (let after: string | null = null; ; ) {
    const page: Page<Node> = present((await read(after))[0]);
    yield page.nodes;
    if (!page.hasNextPage) return;
    after = page.cursor(page.nodes.length - 1);
    await setImmediate();
  }
}

function text(name: string): Column {
  return { name, type: "string" };
}

/** A column for each declared attribute whose name is free, and one more that has the others as JSON. */
function withAttributes(
  fixed: readonly Column[],
  types: ReadonlyMap<string, EntityType | RelationType>,
): { columns: Column[]; cellsOf: (attributes: Attributes) => Cell[] } {
  const taken = new Set([...fixed.map(({ name }) => bare(name)), "attributes"]);
  const fields = [...types.values()]
    .flatMap(({ attributes }) => attributes.fields)
    .filter(({ type }) => type.kind !== "json");
  const own = new Map<string, Column>();
  for (const { name, type } of fields) {
    if (taken.has(bare(name))) continue;
    taken.add(bare(name));
    const kind =
      type.kind === "integer" || type.kind === "number" ? "double" : type.kind === "boolean" ? "boolean" : "string";
    own.set(name, { name, type: kind });
  }
  const fits = (name: string, value: Json): boolean =>
    own.get(name)?.type === (typeof value === "number" ? "double" : typeof value === "boolean" ? "boolean" : "string");
  return {
    columns: [...fixed, ...own.values(), text("attributes")],
    cellsOf: (attributes) => {
      const pairs = Object.entries(attributes);
      const placed = new Map(pairs.filter(([name, value]) => fits(name, value)));
      const rest = pairs.filter(([name]) => !placed.has(name));
      const cells = [...own.keys()].map((name) => placed.get(name) ?? null);
      return [...cells, rest.length > 0 ? Object.fromEntries(rest) : null].map((cell) =>
        typeof cell === "object" && cell !== null ? JSON.stringify(cell) : cell,
      );
    },
  };
}
