// What one episode says.
import { present } from "../collections.ts";
import { idsUnder } from "../ids.ts";
import { claimById } from "./facts.ts";
import { scanList } from "./list.ts";
import { readPage } from "./page.ts";
import type { ById, PageRequest } from "./requests.ts";
import type { Claim, Page } from "./results.ts";
import type { Source } from "./source.ts";

/** Retracted claims are listed too, so that a retracted episode still shows what it said. */
export function ofEpisode(source: Source, request: ById & PageRequest): Promise<Page<Claim>> {
  return readPage(request, ["episode's claims", request.id], (view) => {
    const where = { id: idsUnder(request.id), recordedAt: { lte: view.knownAt } };
    return scanList(source, "claims", { index: "key", where, by: ["id"], descending: false }, async ({ id }) =>
      present(await claimById(source, { view, id })),
    );
  });
}

/** Every version of a mention has the same name, so this answers for a retracted one too. */
export async function mentionName(source: Source, { id }: ById): Promise<string> {
  const [row] = await source.find("mentions", { index: "key", where: { id }, limit: 1 });
  return present(row).name;
}
