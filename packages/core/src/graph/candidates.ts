import { normaliseName } from "../identity/normalise-name.ts";
import { normalised } from "./comparisons.ts";
import { nearEnds, opposite, relationIndex } from "./ends.ts";
import { allowedBy, conjuncts } from "./plan.ts";
import { believed } from "./recorded-time.ts";
import type { EntityFilter, RelatedFilter } from "./requests.ts";
import type { Source } from "./source.ts";
import { entityTimes, factTimes } from "./valid-time.ts";
import type { View } from "./view.ts";

/** With more matches than this, walking the list in its own order fills a page sooner. */
const MAX_CANDIDATES = 1000;

type Ids = readonly string[] | undefined;

/**
 * A short list of ids that includes every match, found through indexes, so that "who works at Acme" starts from Acme.
 * Undefined when the filter is not that narrow.
 */
export async function candidates(source: Source, view: View, filter: EntityFilter): Promise<Ids> {
  const parts = conjuncts(filter);
  const ids = allowedBy(parts.map((part) => part.id));
  if (ids) return ids;
  const limit = MAX_CANDIDATES + 1;
  const keys = allowedBy(parts.map((part) => part.key));
  if (keys) {
    const where = { key: { in: keys }, ...believed(view) };
    return ifFew((await source.find("entityKeys", { index: "byKey", where, limit })).map((row) => row.entity));
  }
  const names = allowedBy(parts.map((part) => part.name));
  if (names) {
    const where = { normalName: { in: names.map(normaliseName) }, ...entityTimes(view) };
    return ifFew((await source.find("entities", { index: "byName", where, limit })).map((row) => row.id));
  }
  const alias = parts.find((part) => part.alias)?.alias;
  const spellings = alias && allowedBy([normalised(alias)]);
  if (spellings) {
    const where = { normalName: { in: spellings }, ...believed(view) };
    return ifFew((await source.find("aliases", { index: "byName", where, limit })).map((row) => row.entity));
  }
  const hops = parts.flatMap((part) => part.related ?? []);
  return (await Promise.all(hops.map((hop) => throughRelation(source, view, hop)))).find((found) => found);
}

async function throughRelation(source: Source, view: View, related: RelatedFilter): Promise<Ids> {
  const others = related.entity && (await candidates(source, view, related.entity));
  if (!others) return undefined;
  const times = factTimes(view, related);
  const found = await Promise.all(
    nearEnds(source.ontology, related).map(async (end) => {
      const rows = await source.find("facts", {
        index: relationIndex(opposite(end)),
        where: { [opposite(end)]: { in: others }, relation: related.relation, ...believed(view), ...times.where },
        filter: { all: times.conditions },
        limit: MAX_CANDIDATES + 1,
      });
      return rows.map((row) => row[end]);
    }),
  );
  return ifFew(found.flat());
}

function ifFew(ids: readonly string[]): Ids {
  return ids.length <= MAX_CANDIDATES ? ids : undefined;
}
