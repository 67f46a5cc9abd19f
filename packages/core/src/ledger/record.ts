import { groupBy, present } from "../collections.ts";
import { findMatches } from "../identity/match/matches.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { naming } from "../identity/names.ts";
import { survivorsOf } from "../identity/profile.ts";
import { applyProposals, proposalsOf } from "../identity/proposals.ts";
import { resolve } from "../identity/resolve.ts";
import { saveProfiles } from "../identity/save-profiles.ts";
import { idsUnder, idUnder } from "../ids.ts";
import { mapInTurns } from "../in-turns.ts";
import { type ClaimDates, open, undated } from "../ingest/dates.ts";
import type { Told, ToldEntity } from "../ingest/told.ts";
import { type BoundClaim, bind, bindStored } from "../refold/bound-claim.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, EpisodeRow, MentionRow } from "../store/rows.ts";
import type { Moment } from "../time/moment.ts";
import { claimOf, type Said } from "./claim-of.ts";
import type { Workshop } from "./ledger.ts";
import { mentionPositions, withNeighbours, withRenames } from "./mentions.ts";
import { nextPosition, recordOf, unrecord } from "./unrecord.ts";

interface Claim {
  readonly row: ClaimRow;
  readonly subject: MentionRow;
  readonly object: MentionRow | null;
}

type Fresh = MentionRow & { readonly claims: number[] };

/**
 * Adds an episode's mentions and claims to the ledger, in place of any that it had, and brings the graph up to date.
 * Returns the ids of `told.entities`.
 */
export async function record(episode: EpisodeRow, told: Told, workshop: Workshop): Promise<string[]> {
  const { draft } = workshop;
  const again = episode.appliedAt !== null && episode.appliedAt < draft.recordedAt;
  const earlier = again ? await recordOf(episode.id, draft) : undefined;
  const { ids, merged } = await add(episode, told, earlier ? nextPosition(earlier) : 0, workshop);
  // The new go in before the old come out, so that what both say keeps its ids.
  if (earlier) await unrecord(episode.id, workshop, earlier);
  const survivors = await survivorsOf(merged || earlier ? new Set(ids) : [], draft);
  return ids.map((id) => survivors.get(id) ?? id);
}

/** Adds to what an episode says. Returns the position of the first new claim, which those of `told.facts` follow in order. */
export async function recordMore(episode: EpisodeRow, told: Told, workshop: Workshop): Promise<number> {
  const { draft } = workshop;
  const order = { by: ["id"], descending: true } as const;
  const last = { index: "key", where: { id: idsUnder(episode.id) }, order, limit: 1 } as const;
  const [mentions, claims] = await Promise.all([draft.find("mentions", last), draft.find("claims", last)]);
  const first = nextPosition({ mentions, claims });
  await add(episode, told, first, workshop);
  return first;
}

async function add(
  episode: EpisodeRow,
  told: Told,
  first: number,
  workshop: Workshop,
): Promise<{ ids: string[]; merged: boolean }> {
  const { draft, rivalry, ontology } = workshop;
  const numbered = mentionPositions(told);
  const stated: Moment = {
    at: episode.referenceTime,
    precision: episode.referencePrecision,
    offset: episode.referenceOffset,
  };
  const described = withRenames(withNeighbours(told, numbered, rivalry), stated);
  const placed = await resolve(described, ontology, draft);
  const { recordedFrom, recordedTo } = draft.recorded;
  const mentions = described.map(
    ({ type, name, key, attributes, neighbours }, position): Fresh => ({
      id: idUnder(episode.id, first + position),
      episode: episode.id,
      entity: present(placed[position]).entity.after.id,
      origin: present(placed[position]).origin,
      type,
      name,
      key,
      attributes,
      claims: [],
      neighbours,
      stated: episode.referenceTime,
      recordedFrom,
      recordedTo,
    }),
  );
  const mentionOf = (entity: ToldEntity): Fresh => present(mentions[present(numbered.positions.get(entity))]);

  const claims: Claim[] = [];
  const extracted = episode.source !== "FACTS";
  const claim = (subject: Fresh, object: Fresh | null, said: Omit<Said, "id">, dates: ClaimDates): void => {
    const position = first + claims.length;
    subject.claims.push(position);
    if (object !== subject) object?.claims.push(position);
    const { relation, attributes, sentence, quote } = said;
    const id = idUnder(episode.id, position);
    const row = claimOf({ id, relation, attributes, sentence, quote, extracted }, subject, object, dates, draft);
    claims.push({ row, subject, object });
  };
  for (const fact of told.facts) {
    const dates = fact.dates ?? undated(stated, rivalry.ruleOf(fact.relation).event);
    claim(mentionOf(fact.subject), mentionOf(fact.object), fact, dates);
  }
  for (const [position, entity] of described.entries()) {
    const dates = entity.attributesFrom ? open(entity.attributesFrom) : undated(stated, false);
    for (const [relation, value] of Object.entries(entity.attributes))
      claim(
        present(mentions[position]),
        null,
        { relation, attributes: { value }, quote: entity.quotes?.[relation] },
        dates,
      );
  }

  const byEntity = groupBy(mentions, ({ entity }) => entity);
  const changes = await mapInTurns([...new Set(placed.map(({ entity }) => entity))], async ({ before, after }) => {
    const named = await naming(after, present(byEntity.get(after.id)), draft);
    for (const [row, subject] of named.claims) claims.push({ row, subject, object: null });
    return { before, after: named.profile };
  });

  const bound = ({ row, subject, object }: Claim): BoundClaim => bind(row, subject, object, rivalry);
  for (const mention of mentions) draft.insert("mentions", mention);
  await addClaims(claims.filter(isOfName).map(bound), workshop);
  const grown = await saveProfiles(changes, workshop);
  const proposals = placed.flatMap(proposalsOf);
  if (grown.length + proposals.length > 0) await draft.flush();
  if (grown.length > 0) for (const proposal of await findMatches(grown, workshop)) proposals.push(proposal);
  const merged = (await applyProposals(proposals, workshop, episode.id)).merged > 0;

  // Only names bear on identity. The other claims wait for the merges, which would otherwise have to move them.
  const rest = claims.filter((one) => !isOfName(one));
  const rows = rest.map(({ row }) => row);
  await addClaims(merged ? await bindStored(rows, draft, rivalry) : rest.map(bound), workshop);
  await draft.flush();
  return { ids: told.entities.map((entity) => mentionOf(entity).entity), merged };
}

function isOfName({ row, object }: Claim): boolean {
  return object === null && row.relation === NAME_ATTRIBUTE;
}

async function addClaims(added: readonly BoundClaim[], workshop: Workshop): Promise<void> {
  if (added.length === 0) return;
  for (const { row } of added) workshop.draft.insert("claims", row);
  await refold({ added }, workshop);
}
