import { isDeepStrictEqual } from "node:util";
import { present } from "../collections.ts";
import { candidates } from "./candidates.ts";
import { factList, factOf } from "./fact-list.ts";
import { Filters } from "./filters.ts";
import { scanList } from "./list.ts";
import { readPage } from "./page.ts";
import { conjuncts } from "./plan.ts";
import { believed, lastVersion } from "./recorded-time.ts";
import type { ById, FactFilter, FactsRequest, PageRequest } from "./requests.ts";
import type { Claim, Fact, Page } from "./results.ts";
import type { Source } from "./source.ts";
import { Survivors } from "./survivors.ts";
import type { View } from "./view.ts";

export async function byId(source: Source, { view, id }: ById): Promise<Fact | null> {
  const [row] = await source.find<"facts">("facts", lastVersion(view, id));
  return row && row.recordedTo > view.knownAt ? factOf(row, view) : null;
}

export async function page(source: Source, request: FactsRequest): Promise<Page<Fact>> {
  const { where, sort, validity, during } = request;
  const read = (filterAt: (view: View) => FactFilter | Promise<FactFilter>): Promise<Page<Fact>> =>
    readPage(request, ["facts", where, sort, validity, during], async (view) => {
      const filter = await filterAt(view);
      return factList(source, view, { ...request, where: filter }, await candidateEnds(source, view, filter));
    });
  const given = where ?? {};
  const surviving = (view: View): Promise<FactFilter> => new Survivors(source, view).facts(given);
  if (conjuncts(given).some((part) => part.or ?? part.not ?? part.subjectIs ?? part.objectIs)) return read(surviving);
  // A merged entity has no facts, so most pages show that their ids need no looking up.
  const found = await read(() => given);
  if (found.nodes.length > 0 || found.hasNextPage) return found;
  const filter = await surviving(found.view);
  return isDeepStrictEqual(filter, given) ? found : read(() => filter);
}

async function candidateEnds(source: Source, view: View, filter: FactFilter): Promise<readonly string[] | undefined> {
  const parts = conjuncts(filter);
  if (parts.some((part) => (part.subject ?? part.object ?? part.entity) != null)) return undefined;
  // Refuses a filter that is past its limits before any of it is looked up.
  new Filters(source.ontology, view).fact(filter);
  const ends = parts.flatMap((part) => [part.subjectIs ?? [], part.objectIs ?? []].flat());
  return (await Promise.all(ends.map((end) => candidates(source, view, end)))).find((found) => found);
}

export async function ofEpisode(source: Source, { view, id }: ById): Promise<Fact[]> {
  const where = { episode: id, ...believed(view) };
  const cited = new Set((await source.find("evidence", { index: "byEpisode", where })).map(({ fact }) => fact));
  // Evidence is also cited by attributes' values, which are not found here.
  const found = await Promise.all([...cited].sort().map((fact) => byId(source, { view, id: fact })));
  return found.filter((fact) => fact !== null);
}

export function versions(source: Source, request: ById & PageRequest): Promise<Page<Fact>> {
  const { id } = request;
  return readPage(request, ["versions", id], (view) =>
    scanList(
      source,
      "facts",
      { index: "key", where: { id, recordedFrom: { lte: view.knownAt } }, by: ["recordedFrom"], descending: false },
      (row) => factOf(row, view),
    ),
  );
}

export function evidence(source: Source, request: ById & PageRequest): Promise<Page<Claim>> {
  const fact = request.id;
  return readPage(request, ["evidence", fact], (view) =>
    scanList(
      source,
      "evidence",
      { index: "key", where: { fact, ...believed(view) }, by: ["stated", "episode", "claim"], descending: true },
      async ({ claim }) => present(await claimById(source, { view, id: claim })),
    ),
  );
}

export async function claimById(source: Source, { view, id }: ById): Promise<Claim | null> {
  const [row] = await source.find("claims", { index: "key", where: { id, recordedAt: { lte: view.knownAt } } });
  if (!row) return null;
  const { statement: _statement, retractedAt, ...claim } = row;
  return { ...claim, retractedAt: retractedAt !== null && retractedAt <= view.knownAt ? retractedAt : null };
}
