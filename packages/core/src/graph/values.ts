import type { Attributes } from "@erstwhile/ontology";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import type { Condition } from "../store/query.ts";
import { type List, scanList } from "./list.ts";
import { readPage } from "./page.ts";
import { asKnown, believed, believedParts } from "./recorded-time.ts";
import type { AttributeHistoryRequest, OfEntity } from "./requests.ts";
import type { AttributeValue, Page } from "./results.ts";
import type { Source } from "./source.ts";
import { valueTimes } from "./valid-time.ts";
import type { View } from "./view.ts";

export const NOT_THE_NAME: Condition<"values"> = { not: { where: { relation: NAME_ATTRIBUTE } } };

export async function attributes(source: Source, { view, entity }: OfEntity): Promise<Attributes> {
  // Naming the attributes lets the index skip each one's history.
  const declared = source.ontology.entities.get(entity.type)?.attributes.fields.map((field) => field.name);
  if (declared?.length === 0) return {};
  const where = { subject: entity.id, relation: declared && { in: declared }, ...valueTimes(view) };
  const found = await Promise.all(
    believedParts(view).map((part) =>
      source.find("values", { index: "bySubject", where: { ...where, ...part }, filter: NOT_THE_NAME }),
    ),
  );
  const rows = found.flat().sort((a, b) => (a.relation < b.relation ? -1 : 1));
  return Object.fromEntries(rows.map((row) => [row.relation, row.value]));
}

export function history(source: Source, request: AttributeHistoryRequest): Promise<Page<AttributeValue>> {
  const { entity, attribute } = request;
  return readPage(request, ["values", entity.id, attribute], (view) =>
    valueList(source, view, entity.id, attribute ?? undefined),
  );
}

/** An entity's values at all times, the latest start first. */
export function valueList(
  source: Source,
  view: View,
  subject: string,
  relation?: string,
  only: Condition<"values"> = { all: [] },
): List<AttributeValue> {
  const where = { subject, relation, ...believed(view) };
  return scanList(
    source,
    "values",
    { index: "bySubject", where, filter: { all: [NOT_THE_NAME, only] }, by: ["validFrom", "id"], descending: true },
    (row) => asKnown(row, view),
  );
}
