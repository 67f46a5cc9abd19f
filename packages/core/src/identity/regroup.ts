import { isDeepStrictEqual } from "node:util";
import { present } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { FOREVER } from "../time/moment.ts";
import type { Clusters } from "./clusters.ts";
import { findMatches } from "./match/matches.ts";
import { moveMentions } from "./move-mentions.ts";
import { spellingsOf } from "./names.ts";
import type { Origin } from "./origin.ts";
import { partyOf } from "./party.ts";
import { mentionCount, type Profile } from "./profile.ts";
import { applyProposals } from "./proposals.ts";
import { replay } from "./replay.ts";
import { saveMerges } from "./save-merges.ts";
import { saveProfiles } from "./save-profiles.ts";

/**
 * The one way that entities change after their mentions are recorded: the graph is made to follow the clusters. Merging,
 * undoing, splitting, retyping and retracting differ only in what they did to the clusters first.
 */
export async function regroup(clusters: Clusters, workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  await replay(clusters, workshop);
  refuseContradictions(clusters);

  const before = new Map([...clusters.homes.values()].map((profile) => [profile.id, profile]));
  const profiles = clusters
    .all()
    .map((members) => entityOf(members, clusters, draft))
    .filter(({ origins }) => mentionCount(origins) > 0);
  const entities = new Map(profiles.flatMap((profile) => profile.origins.map(({ id }) => [id, profile] as const)));
  const changed = profiles.filter((profile) => !isDeepStrictEqual(profile, before.get(profile.id)));
  const gone = [...before.values()].filter(({ id }) => entities.get(id)?.id !== id);

  const named = await moveMentions(changed, clusters, workshop);
  await Promise.all([saveRedirects(clusters, entities, draft), saveMerges(clusters, entities, draft)]);
  await saveProfiles(
    [
      ...gone.map((profile) => ({ before: profile, after: null })),
      ...named.map((after) => ({ before: before.get(after.id) ?? null, after })),
    ],
    workshop,
  );
  await draft.flush();

  const loose = new Set([...clusters.loosened].flatMap((origin) => entities.get(origin) ?? []));
  if (loose.size > 0) await applyProposals(await findMatches([...loose].map(partyOf), workshop), workshop);
}

function refuseContradictions(clusters: Clusters): void {
  for (const { id, status, leftOrigin, rightOrigin } of clusters.decisions.values()) {
    if (status !== "REJECTED" || !clusters.together(leftOrigin, rightOrigin)) continue;
    const [left, right] = [leftOrigin, rightOrigin].map((origin) => {
      const origins = [present(clusters.origins.get(origin))];
      return quoted(spellingsOf({ ...clusters.profileOf(origin), origins })[0] ?? origin);
    });
    throw new ErstwhileError(
      "CONFLICT",
      `This would leave ${left} and ${right} as one entity, though decision ${id} says that they are not the same. Undo that decision, or the merges that join them.`,
    );
  }
}

/** The most mentioned of the old entities keeps its id, so that the fewest claims move. */
function entityOf(members: readonly string[], clusters: Clusters, { recordedAt }: Draft): Profile {
  const homeOf = (id: string): Profile => present(clusters.homes.get(id));
  const origins = members.toSorted().map((id) => present(clusters.origins.get(id)));
  const weight = ({ id }: Origin): number => (homeOf(id).id === id ? mentionCount(homeOf(id).origins) : -1);
  const { id } = origins.reduce((best, origin) =>
    (weight(origin) - weight(best) || origin.ledUntil - best.ledUntil) > 0 ? origin : best,
  );
  return {
    id,
    type: clusters.typeOf(id),
    origins: origins.map((origin) =>
      origin.id !== id && weight(origin) >= 0 ? { ...origin, ledUntil: recordedAt } : origin,
    ),
  };
}

async function saveRedirects(clusters: Clusters, entities: ReadonlyMap<string, Profile>, draft: Draft): Promise<void> {
  await Promise.all(
    [...clusters.homes].map(async ([id, home]) => {
      const entity = entities.get(id)?.id ?? id;
      const isNew = !home.origins.some((origin) => origin.id === id);
      if (entity === home.id && !isNew) return;
      if (home.id !== id) {
        for (const row of await draft.find("redirects", { index: "key", where: { id, recordedTo: FOREVER } }))
          draft.close("redirects", row);
      }
      if (entity !== id) draft.insert("redirects", { id, entity, ...draft.recorded });
    }),
  );
}
