import { badInput } from "../errors.ts";
import { survivorAt } from "../graph/entities.ts";
import { factOf, factSelections } from "../graph/fact-list.ts";
import { countAll, probe, scanList } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import { asKnown } from "../graph/recorded-time.ts";
import type { PageRequest } from "../graph/requests.ts";
import type { Page, TimelineEntry } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import type { FactDirection } from "./counts.ts";

/** Names a relation or an attribute, not both. */
export interface SlotVersionsRequest extends PageRequest {
  readonly entity: string;
  readonly relation?: string | null;
  /** For a relation. `OUT` by default. */
  readonly direction?: FactDirection | null;
  readonly attribute?: string | null;
}

const ENDS = { OUT: "subject", IN: "object", BOTH: "entity" } as const;
const BY = ["recordedFrom", "id"] as const;

/** Every version that was recorded by `knownAt`, replaced and retracted ones too, the latest recorded first. */
export function slotVersions(source: Source, request: SlotVersionsRequest): Promise<Page<TimelineEntry>> {
  const { entity: id, relation, direction, attribute } = request;
  const name = relation ?? attribute;
  if (name == null || (relation != null && attribute != null)) throw badInput('Give either "relation" or "attribute".');
  return readPage(request, ["slot", id, relation, direction, attribute], async (view) => {
    const entity = await survivorAt(source, { view, id });
    const recordedFrom = { lte: view.knownAt };
    if (attribute != null) {
      const where = { subject: entity, relation: name, recordedFrom };
      return scanList(
        source,
        "values",
        { index: "bySubject", where, by: BY, descending: true },
        (row): TimelineEntry => ({ kind: "value", value: asKnown(row, view) }),
      );
    }
    const where = { [ENDS[direction ?? "OUT"]]: entity, relation: { eq: name } };
    const selections = factSelections(source, view, { where, validity: "ALL" }).map((each) => ({
      ...each,
      where: { ...each.where, recordedFrom },
    }));
    const probes = selections.map((each) =>
      probe(source, "facts", { ...each, by: BY }, (row): TimelineEntry => ({ kind: "fact", fact: factOf(row, view) })),
    );
    return { parts: [probes], descending: true, count: () => countAll(source, "facts", selections) };
  });
}
