// Reads every migrated fact back, so that no difference from Graphiti goes unreported.
import type { Ontology } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import type { Graph } from "../graph/graph.ts";
import { believed } from "../graph/recorded-time.ts";
import { FOREVER } from "../time/moment.ts";
import { datesAt } from "./claims.ts";
import { factIdOf } from "./ids.ts";
import type { Edge } from "./items.ts";
import type { Findings } from "./report.ts";

const AT_ONCE = 500;
const OVERRULED = {
  exists: { table: "verdicts", index: "byLoserClaim", on: { loserClaim: "claim" }, where: {} },
} as const;

export async function checkFacts(
  edges: readonly Edge[],
  { group, graph, ontology }: { readonly group: string; readonly graph: Graph; readonly ontology: Ontology },
  findings: Findings,
): Promise<void> {
  const view = await graph.view({ group });
  const standing = edges.filter(({ end, changedAt }) => end !== null || changedAt === null);
  const seen = new Set<string>();
  for (let first = 0; first < standing.length; first += AT_ONCE) {
    const requests = standing.slice(first, first + AT_ONCE).map((edge) => ({ view, id: edge.uuid, edge }));
    const found = await graph.each(requests, async (source, request) => {
      const id = await factIdOf(source, request);
      if (id === null) return { ...request, fact: undefined, overruled: false };
      const [[fact], rejected] = await Promise.all([
        source.find("facts", { index: "key", where: { id, ...believed(view) } }),
        source.find("graphitiClaims", { index: "key", where: { uuid: request.id }, filter: OVERRULED, limit: 1 }),
      ]);
      return { ...request, fact: present(fact), overruled: rejected.length > 0 };
    });
    for (const { edge, fact, overruled } of found) {
      const { uuid, relation } = edge;
      const { validFrom, validTo } = datesAt(edge, FOREVER, ontology.relations.get(relation)?.event ?? false);
      if (!fact) findings.changed("Facts that another of the same triple overrides, kept as claims only", uuid);
      else if (seen.has(fact.id)) findings.changed("Facts joined to another of the same triple, as evidence", uuid);
      else if (fact.validFrom !== validFrom || fact.validTo !== validTo)
        findings.changed("Facts whose interval another of the same triple has changed", uuid);
      if (overruled) findings.changed("Facts that overlap a rival, and keep their interval by a verdict", uuid);
      if (fact) seen.add(fact.id);
    }
  }
}
