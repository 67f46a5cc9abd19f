import type { Ontology } from "@erstwhile/ontology";
import type { Condition, Range, Selection, Term } from "../store/query.ts";
import type { FactRow } from "../store/rows.ts";
import { type End, opposite, symmetricRelations } from "./ends.ts";
import { Filters } from "./filters.ts";
import { countAll, type List, type Probe, probe, SORTABLE_TYPES } from "./list.ts";
import { allowedBy, areFew, conjuncts } from "./plan.ts";
import { asKnown, believed, believedParts } from "./recorded-time.ts";
import type { FactFilter, FactsRequest, When } from "./requests.ts";
import type { Fact } from "./results.ts";
import type { Source } from "./source.ts";
import { factTimes } from "./valid-time.ts";
import type { View } from "./view.ts";

/** One way into the facts. The routes of a filter never find the same fact. */
interface Route {
  readonly start?: { readonly end: End; readonly id: string | Range<string> };
  readonly relations: readonly string[] | undefined;
  readonly conditions: readonly Condition<"facts">[];
}

const INDEXES = {
  subject: ["bySubject", "bySubjectRelation"],
  object: ["byObject", "byObjectRelation"],
  neither: ["byStart", "byRelation"],
} as const;

export function factOf({ marks: _marks, lapsed: _lapsed, ...fact }: FactRow, view: View): Fact {
  return asKnown(fact, view);
}

/** The index ranges that hold the matches, at any recorded time. No two hold the same fact. */
export function factSelections(
  source: Source,
  view: View,
  request: Pick<FactsRequest, "where" | keyof When>,
  among?: readonly string[],
): Selection<"facts">[] {
  const times = factTimes(view, request);
  return routesOf(source.ontology, view, request.where ?? {}, among).flatMap(
    ({ start, relations, conditions }): Selection<"facts">[] => {
      const [wide, narrow] = INDEXES[start?.end ?? "neither"];
      const where = { ...(start && { [start.end]: start.id }), ...times.where };
      const filter = { all: [...times.conditions, ...conditions] };
      return areFew(relations)
        ? relations.map((relation) => ({ index: narrow, where: { ...where, relation }, filter }))
        : [{ index: wide, where: { ...where, relation: relations && { in: relations } }, filter }];
    },
  );
}

/** The believed facts of a selection, in parts. In all but the last, which is small, the index is in order of start. */
export function inStartOrder({ index, where, filter }: Selection<"facts">, view: View): Selection<"facts">[] {
  const [current, closedSince] = believedParts(view);
  const lapses = where.lapsed === false ? [false] : [false, true];
  const ranges = [...lapses.map((lapsed) => ({ ...current, lapsed })), closedSince];
  return ranges.map((range) => ({ index, where: { ...where, ...range }, filter }));
}

/** `among`, when it is known, has an end of every match. */
export function factList(
  source: Source,
  view: View,
  request: Omit<FactsRequest, "view">,
  among?: readonly string[],
): List<Fact> {
  const selections = factSelections(source, view, request, among);
  const part = (by: readonly Term<"facts">[], only?: Condition<"facts">): Probe<Fact>[] =>
    selections
      .flatMap((selection) => inStartOrder(selection, view))
      .map(({ index, where, filter }) => {
        const scan = { index, where, filter: only && filter ? { all: [only, filter] } : filter, by };
        return probe(source, "facts", scan, (row) => factOf(row, view));
      });

  const { by, descending } = request.sort ?? { by: "validFrom", descending: true };
  return {
    parts: typeof by === "string" ? [part([by, "id"])] : partsByAttribute(by.attribute, part),
    descending: descending ?? false,
    // One range, where a page has two, so that a row which is closed meanwhile is not counted in both.
    count: () =>
      countAll(
        source,
        "facts",
        selections.map((selection) => ({ ...selection, where: { ...selection.where, ...believed(view) } })),
      ),
  };
}

function partsByAttribute<Part>(
  key: string,
  part: (by: readonly Term<"facts">[], only: Condition<"facts">) => Part,
): Part[] {
  const term = { json: "attributes", key } as const;
  const sortable = SORTABLE_TYPES.map((holds) => ({ term, holds }));
  return [...sortable.map((only) => part([term, "id"], only)), part(["validFrom", "id"], { not: { any: sortable } })];
}

function routesOf(ontology: Ontology, view: View, filter: FactFilter, among?: readonly string[]): Route[] {
  const filters = new Filters(ontology, view);
  const parts = conjuncts(filter);
  const relations = allowedBy(parts.map((part) => part.relation));
  const fromEitherEnd = (id: string | Range<string>, condition: Condition<"facts">): Route[] => [
    { start: { end: "subject", id }, relations, conditions: [condition] },
    { start: { end: "object", id }, relations, conditions: [condition, { not: { where: { subject: id } } }] },
  ];
  // An index starts from the first of these that is given. Hubs are more often objects than subjects.
  for (const field of ["subject", "object", "entity"] as const) {
    const id = parts.find((part) => part[field] != null)?.[field];
    if (id == null) continue;
    const rest = { and: parts.map((part) => (part[field] === id ? { ...part, [field]: null } : part)) };
    if (field === "entity") return fromEitherEnd(id, filters.fact(rest));
    const stored = { start: { end: field, id }, relations, conditions: [filters.directedFact(rest, false)] };
    const symmetric = symmetricRelations(ontology).filter((relation) => relations?.includes(relation) ?? true);
    if (symmetric.length === 0) return [stored];
    const conditions = [filters.directedFact(rest, true), { not: { where: { [field]: id } } }];
    return [stored, { start: { end: opposite(field), id }, relations: symmetric, conditions }];
  }
  const condition = filters.fact(filter);
  return among ? fromEitherEnd({ in: among }, condition) : [{ relations, conditions: [condition] }];
}
