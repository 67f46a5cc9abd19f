import * as facts from "./facts.ts";
import { probe } from "./list.ts";
import { readPage } from "./page.ts";
import { asKnown, believed, believedParts, lastVersion } from "./recorded-time.ts";
import type { ById, DecisionsRequest } from "./requests.ts";
import type { Decision, Page, Supersession } from "./results.ts";
import type { Source } from "./source.ts";

export async function byId(source: Source, { view, id }: ById): Promise<Decision | null> {
  const [row] = await source.find("decisions", lastVersion(view, id));
  return row && row.recordedTo > view.knownAt ? asKnown(row, view) : null;
}

export function page(source: Source, request: DecisionsRequest): Promise<Page<Decision>> {
  const wanted = { kind: request.where?.kind ?? undefined, status: request.where?.status ?? undefined };
  return readPage(request, ["decisions", wanted], (view) => ({
    parts: [
      believedParts(view).map((part) =>
        probe(
          source,
          "decisions",
          { index: "byTime", where: { ...wanted, ...part }, by: ["recordedFrom", "id"] },
          (row) => asKnown(row, view),
        ),
      ),
    ],
    descending: true,
    count: () => source.count("decisions", { index: "byTime", where: { ...wanted, ...believed(view) } }),
  }));
}

export async function supersessions(source: Source, { view, id }: ById): Promise<Supersession[]> {
  const rows = await source.find("decisions", {
    index: "byLoser",
    where: { loserFact: id, status: { in: ["APPLIED", "APPROVED"] }, ...believed(view) },
    order: { by: ["at", "id"] },
  });
  return Promise.all(
    rows.map(async (row) => ({
      decision: asKnown(row, view),
      fact: row.winnerFact === null ? null : await facts.byId(source, { view, id: row.winnerFact }),
    })),
  );
}
