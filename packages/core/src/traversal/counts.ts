import { groupBy } from "../collections.ts";
import { type End, relationIndex } from "../graph/ends.ts";
import { believed } from "../graph/recorded-time.ts";
import type { When } from "../graph/requests.ts";
import type { Source } from "../graph/source.ts";
import { entityTimes, factTimes } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import type { Selection } from "../store/query.ts";

/** `OUT` when the entity is the subject. `BOTH` for a symmetric relation, and for the facts of a whole group. */
export type FactDirection = "OUT" | "IN" | "BOTH";

export interface RelationCountsRequest extends When {
  readonly view: View;
  /** By default, the whole group. */
  readonly entity?: string | null;
}

export interface RelationCount {
  readonly relation: string;
  readonly direction: FactDirection;
  readonly count: number;
  readonly countAtAnyTime: number;
}

export interface TypeCount {
  readonly type: string;
  readonly count: number;
}

/** Every relation that has a fact at any time, the most facts first. */
export async function relationCounts(source: Source, request: RelationCountsRequest): Promise<RelationCount[]> {
  const { view, entity } = request;
  const times = factTimes(view, request);
  const countsIn = async (selection: Selection<"facts">, direction: FactDirection): Promise<RelationCount[]> => {
    const rows = await source.find("facts", { ...selection, order: { by: ["relation"], distinct: true } });
    return Promise.all(
      rows.map(async ({ relation }) => {
        const where = { ...selection.where, relation };
        const filter = { all: [selection.filter ?? [], times.conditions].flat() };
        const [count, countAtAnyTime] = await Promise.all([
          source.count("facts", { ...selection, where: { ...where, ...times.where }, filter }),
          source.count("facts", { ...selection, where }),
        ]);
        const symmetric = source.ontology.relations.get(relation)?.symmetric;
        return { relation, direction: symmetric ? "BOTH" : direction, count, countAtAnyTime };
      }),
    );
  };
  const at = (end: End, id: string): Selection<"facts"> => ({
    index: relationIndex(end),
    where: { [end]: id, ...believed(view) },
    // A fact from an entity to itself counts once.
    filter: end === "object" ? { not: { where: { subject: id } } } : undefined,
  });
  const found = await Promise.all(
    entity == null
      ? [countsIn({ index: "byRelation", where: believed(view) }, "BOTH")]
      : [countsIn(at("subject", entity), "OUT"), countsIn(at("object", entity), "IN")],
  );
  return [...groupBy(found.flat(), ({ relation, direction }) => `${direction} ${relation}`).values()]
    .map((halves) =>
      halves.reduce((a, b) => ({
        relation: a.relation,
        direction: a.direction,
        count: a.count + b.count,
        countAtAnyTime: a.countAtAnyTime + b.countAtAnyTime,
      })),
    )
    .sort((a, b) => b.count - a.count || b.countAtAnyTime - a.countAtAnyTime);
}

/** The most entities first. */
export async function typeCounts(source: Source, { view }: { readonly view: View }): Promise<TypeCount[]> {
  const where = entityTimes(view);
  const rows = await source.find("entities", { index: "byType", where, order: { by: ["type"], distinct: true } });
  const counts = rows.map(async ({ type }) => ({
    type,
    count: await source.count("entities", { index: "byType", where: { ...where, type } }),
  }));
  return (await Promise.all(counts)).sort((a, b) => b.count - a.count);
}
