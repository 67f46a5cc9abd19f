// Entities and merges stay. What finds them is worked out again, and may then lead to further merges.
import { isDeepStrictEqual } from "node:util";
import { storedTypeOf } from "@erstwhile/ontology";
import { groupBy } from "../collections.ts";
import { handlesOf, keyHandle } from "../identity/handles.ts";
import { findMatches } from "../identity/match/matches.ts";
import type { Proposal } from "../identity/match/proposal.ts";
import { counting, newOrigin } from "../identity/origin.ts";
import { partyOf } from "../identity/party.ts";
import { keysOf, type Profile } from "../identity/profile.ts";
import { applyProposals } from "../identity/proposals.ts";
import { saveProfiles } from "../identity/save-profiles.ts";
import type { ProfileRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Batch } from "./batch.ts";
import type { Plan } from "./plan.ts";

export async function rebuildProfiles(rows: readonly ProfileRow[], batch: Batch): Promise<void> {
  const changes = await Promise.all(
    rows.map(async ({ profile }) => ({
      before: profile as Profile,
      after: await recounted(profile as Profile, batch),
    })),
  );
  await saveProfiles(
    changes.filter(({ before, after }) => !isDeepStrictEqual(before, after)),
    batch,
  );
}

async function recounted(profile: Profile, { draft, plan }: Batch): Promise<Profile> {
  const type = storedTypeOf(plan.after, plan.renaming.type(profile.type));
  const mentions = await draft.find("mentions", {
    index: "byEntity",
    where: { entity: profile.id, recordedTo: FOREVER },
  });
  const byOrigin = groupBy(
    mentions.sort((a, b) => (a.id < b.id ? -1 : 1)),
    ({ origin }) => origin,
  );
  const origins = profile.origins.map(({ id, unsure, named, ledUntil }) =>
    (byOrigin.get(id) ?? []).reduce((origin, mention) => counting(origin, mention, handlesOf(mention, type), 1), {
      ...newOrigin(id, unsure),
      named,
      ledUntil,
    }),
  );
  return { id: profile.id, type: type.name, origins };
}

export async function rematch(rows: readonly ProfileRow[], batch: Batch): Promise<void> {
  const profiles = rows.map(({ profile }) => profile as Profile).filter(({ type }) => identifiesAnew(type, batch.plan));
  if (profiles.length === 0) return;
  const keyed = await Promise.all(profiles.map((profile) => sharingKeys(profile, batch)));
  await applyProposals([...keyed.flat(), ...(await findMatches(profiles.map(partyOf), batch))], batch);
}

/** Whether it has other keys or stable attributes than before, or takes in another type. */
function identifiesAnew(type: string, { before, after, renames, renaming }: Plan): boolean {
  const sources = new Set(
    [type, ...(renames.types ?? []).map(([from]) => from)].filter((name) => renaming.type(name) === type),
  );
  const known = [...sources].filter((name) => before.open || before.entities.has(name));
  const is = storedTypeOf(after, type);
  return (
    known.length > 1 ||
    known.some((name) =>
      (["keys", "stable"] as const).some((option) => {
        const was = storedTypeOf(before, name)[option].map((attribute) => renaming.attribute(type, attribute));
        return !isDeepStrictEqual(new Set(was), new Set(is[option]));
      }),
    )
  );
}

/** In one type, equal keys are one entity, and two types may just have become one. */
async function sharingKeys({ id, type, origins }: Profile, { draft }: Batch): Promise<Proposal[]> {
  const bearers = await draft.findAll(
    "handles",
    keysOf(origins).map((key) => ({ index: "key", where: { handle: keyHandle(type, key) } })),
  );
  return bearers
    .filter(({ entity }) => entity !== id)
    .map(({ entity }) => ({ left: entity, right: id, rule: "IDENTIFIER", score: 1, signals: [], merge: true }));
}
