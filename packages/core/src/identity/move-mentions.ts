import { present } from "../collections.ts";
import { idUnder } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { bind, bindStored } from "../refold/bound-claim.ts";
import { refold } from "../refold/refold.ts";
import { findAmong } from "../store/find-among.ts";
import type { ClaimRow, MentionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Clusters } from "./clusters.ts";
import { nameClaimId, naming } from "./names.ts";
import type { Profile } from "./profile.ts";

/** Gives the mentions of these entities to them, and refolds their claims. Returns the profiles as they then are. */
export async function moveMentions(
  profiles: readonly Profile[],
  clusters: Clusters,
  workshop: Workshop,
): Promise<Profile[]> {
  const { draft, rivalry } = workshop;
  const entities = new Map(profiles.flatMap(({ id, origins }) => origins.map((origin) => [origin.id, id] as const)));
  const moving = await draft.findAll(
    "mentions",
    [...entities]
      .filter(([origin, entity]) => clusters.homes.get(origin)?.id !== entity)
      .map(([origin]) => ({ index: "byOrigin", where: { origin, recordedTo: FOREVER } })),
  );
  const edits = new Map([...moving.map((row) => [row.id, { stored: row, edited: row }] as const), ...clusters.edits]);
  const moved: MentionRow[] = [];
  for (const { stored, edited } of edits.values()) {
    const entity = present(entities.get(edited.origin));
    if (entity !== stored.entity) moved.push(stored);
    draft.close("mentions", stored);
    draft.insert("mentions", { ...edited, entity, ...draft.recorded });
  }
  await draft.flush();

  const [removed, named] = await Promise.all([
    standingClaims(moved, draft),
    Promise.all(profiles.map((profile) => naming(profile, [], draft))),
  ]);
  const rebound = await bindStored(removed, draft, rivalry);
  const names = named.flatMap(({ claims }) => claims.map(([claim, mention]) => bind(claim, mention, null, rivalry)));
  await refold({ removed, added: [...rebound, ...names] }, workshop);
  for (const { row } of rebound) draft.update("claims", row);
  for (const { row } of names) draft.insert("claims", row);
  return named.map(({ profile }) => profile);
}

/** The claims of these mentions that count towards the graph. */
export async function standingClaims(mentions: readonly MentionRow[], draft: Draft): Promise<ClaimRow[]> {
  const ids = new Set(
    mentions.flatMap((mention) => [
      ...mention.claims.map((position) => idUnder(mention.episode, position)),
      ...(mention.key === null ? [] : [nameClaimId(mention)]),
    ]),
  );
  const rows = await findAmong(draft, "claims", ids, (id) => ({ index: "key", where: { id } }));
  const byId = new Map(rows.map((row) => [row.id, row]));
  const claims = [...ids].flatMap((id) => byId.get(id) ?? []);
  return claims.filter(({ statement }) => statement !== null);
}
