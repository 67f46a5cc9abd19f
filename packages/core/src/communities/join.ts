import { append, groupBy, present } from "../collections.ts";
import { validityOf } from "../graph/valid-time.ts";
import type { Draft } from "../ledger/draft.ts";
import type { BuildRow, FactRow } from "../store/rows.ts";

const LAST_RANK = 2 ** 31;

/** Each end of these facts that has no community joins the one to which most of them lead it, directly or in a chain. */
export async function join(facts: readonly FactRow[], build: BuildRow, draft: Draft): Promise<void> {
  const { recordedAt } = draft;
  const neighbours = new Map<string, string[]>();
  for (const fact of facts) {
    if (validityOf(fact, { asOf: recordedAt }) !== "VALID") continue;
    append(neighbours, fact.subject, fact.object);
    append(neighbours, fact.object, fact.subject);
  }
  if (neighbours.size === 0) return;
  const where = { entity: { in: [...neighbours.keys()] }, build: build.id };
  const members = await draft.find("members", { index: "key", where });
  const communities = new Map(members.map(({ entity, community }) => [entity, community]));
  // A map's iterator also visits what is added on the way, so this is a breadth-first walk.
  for (const member of communities.keys()) {
    for (const entity of present(neighbours.get(member))) {
      if (communities.has(entity)) continue;
      const community = commonest(present(neighbours.get(entity)).flatMap((other) => communities.get(other) ?? []));
      communities.set(entity, community);
      draft.insert("members", { entity, build: build.id, community, rank: LAST_RANK, recordedAt });
    }
  }
}

function commonest(votes: readonly string[]): string {
  return [...groupBy(votes, (vote) => vote)].reduce((best, next) => (next[1].length > best[1].length ? next : best))[0];
}
