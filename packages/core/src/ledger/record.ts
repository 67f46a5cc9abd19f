import { groupBy, present } from "../collections.ts";
import { findMatches } from "../identity/match/matches.ts";
import { naming } from "../identity/names.ts";
import { survivorOf } from "../identity/profile.ts";
import { applyProposals, proposalsOf } from "../identity/proposals.ts";
import { resolve } from "../identity/resolve.ts";
import { saveProfiles } from "../identity/save-profiles.ts";
import { idsUnder, idUnder } from "../ids.ts";
import { mapInTurns } from "../in-turns.ts";
import { type ClaimDates, open, undated } from "../ingest/dates.ts";
import type { Told, ToldEntity } from "../ingest/told.ts";
import { type BoundClaim, bind } from "../refold/bound-claim.ts";
import { refold } from "../refold/refold.ts";
import type { EpisodeRow, MentionRow } from "../store/rows.ts";
import type { Moment } from "../time/moment.ts";
import { claimOf, type Said } from "./claim-of.ts";
import type { Workshop } from "./ledger.ts";
import { mentionPositions, withNeighbours, withRenames } from "./mentions.ts";
import { nextPosition, recordOf, unrecord } from "./unrecord.ts";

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
  return merged || earlier ? Promise.all(ids.map((id) => survivorOf(id, draft))) : ids;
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
      ...draft.recorded,
    }),
  );
  const mentionOf = (entity: ToldEntity): Fresh => present(mentions[present(numbered.positions.get(entity))]);

  const added: BoundClaim[] = [];
  const extracted = episode.source !== "FACTS";
  const claim = (subject: Fresh, object: Fresh | null, said: Omit<Said, "id">, dates: ClaimDates): void => {
    const position = first + added.length;
    subject.claims.push(position);
    if (object !== subject) object?.claims.push(position);
    const row = claimOf({ ...said, id: idUnder(episode.id, position), extracted }, subject, object, dates, draft);
    added.push(bind(row, subject, object, rivalry));
  };
  for (const { subject, object, dates, ...said } of told.facts)
    claim(mentionOf(subject), mentionOf(object), said, dates ?? undated(stated, rivalry.ruleOf(said.relation).event));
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
    const { profile, claims } = await naming(after, present(byEntity.get(after.id)), draft);
    for (const [row, mention] of claims) added.push(bind(row, mention, null, rivalry));
    return { before, after: profile };
  });

  for (const mention of mentions) draft.insert("mentions", mention);
  for (const { row } of added) draft.insert("claims", row);
  await refold({ added }, workshop);
  const grown = await saveProfiles(changes, workshop);
  await draft.flush();
  const proposals = [...placed.flatMap(proposalsOf), ...(grown.length > 0 ? await findMatches(grown, workshop) : [])];
  const { merged } = await applyProposals(proposals, workshop, episode.id);
  return { ids: told.entities.map((entity) => mentionOf(entity).entity), merged: merged > 0 };
}
