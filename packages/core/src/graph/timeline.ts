import { factList } from "./fact-list.ts";
import type { List, Probe } from "./list.ts";
import { readPage } from "./page.ts";
import type { TimelineRequest } from "./requests.ts";
import type { Page, TimelineEntry } from "./results.ts";
import type { Source } from "./source.ts";
import { Survivors } from "./survivors.ts";
import { overlaps } from "./valid-time.ts";
import { valueList } from "./values.ts";

const NOTHING: List<never> = { parts: [], descending: false, count: async () => 0 };

export function timeline(source: Source, request: TimelineRequest): Promise<Page<TimelineEntry>> {
  const { entity, during, descending, where } = request;
  return readPage(request, ["timeline", entity.id, during, descending, where], async (view) => {
    const only = where && [await new Survivors(source, view).facts(where)];
    // Both lists are keyed by start and id, so their probes merge.
    const facts = factList(source, view, {
      where: { entity: entity.id, and: only },
      validity: "ALL",
      during,
    });
    const values = where
      ? NOTHING
      : valueList(source, view, entity.id, undefined, during ? overlaps(during) : undefined);
    return {
      parts: [
        [
          ...entries(facts, (fact) => ({ kind: "fact", fact })),
          ...entries(values, (value) => ({ kind: "value", value })),
        ],
      ],
      descending: descending ?? false,
      count: async () => (await Promise.all([facts.count(), values.count()])).reduce((sum, count) => sum + count),
    };
  });
}

function entries<Node>(list: List<Node>, entryOf: (node: Node) => TimelineEntry): Probe<TimelineEntry>[] {
  return list.parts
    .flat()
    .map(
      (probe) => async (window) =>
        (await probe(window)).map((item) => ({ ...item, node: async () => entryOf(await item.node()) })),
    );
}
