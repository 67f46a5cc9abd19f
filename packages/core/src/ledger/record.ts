import { stringify } from "safe-stable-stringify";
import { groupBy, present } from "../collections.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { noteNames, saveEntity } from "../identity/names.ts";
import { resolve } from "../identity/resolve.ts";
import { idUnder } from "../ids.ts";
import { type ClaimDates, open, undated } from "../ingest/dates.ts";
import type { Told, ToldEntity } from "../ingest/told.ts";
import { type BoundClaim, bind } from "../refold/bound-claim.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, EpisodeRow, MentionRow } from "../store/rows.ts";
import { instant, type Moment } from "../time/moment.ts";
import type { Workshop } from "./ledger.ts";

/** Numbers an episode's mentions. Entities that it describes in the same words are one mention. */
export function mentionPositions({ entities, facts }: Told): {
  distinct: ToldEntity[];
  positions: Map<ToldEntity, number>;
} {
  const distinct: ToldEntity[] = [];
  const positions = new Map<ToldEntity, number>();
  const seen = new Map<string | undefined, number>();
  for (const entity of [...entities, ...facts.flatMap(({ subject, object }) => [subject, object])]) {
    const { type, name, key, id, attributes, attributesFrom } = entity;
    const words = `${type}\0${name}\0${key ?? ""}\0${id}\0${attributesFrom?.at}\0${stringify(attributes)}`;
    if (!seen.has(words)) seen.set(words, distinct.push(entity) - 1);
    positions.set(entity, present(seen.get(words)));
  }
  return { distinct, positions };
}

type Said = Pick<ClaimRow, "id" | "relation" | "attributes"> & Partial<Pick<ClaimRow, "sentence" | "quote">>;

/** Adds an episode's mentions and claims to the ledger, and brings the graph up to date. Returns the ids of `told.entities`. */
export async function record(episode: EpisodeRow, told: Told, workshop: Workshop): Promise<string[]> {
  const { draft, rivalry, ontology } = workshop;
  const { distinct, positions } = mentionPositions(told);
  const resolved = await resolve(distinct, ontology, draft);
  const mentions = distinct.map(
    ({ type, name, key, attributes }, position): MentionRow => ({
      id: idUnder(episode.id, position),
      episode: episode.id,
      entity: present(resolved[position]).profile.id,
      type,
      name,
      key,
      attributes,
      stated: episode.referenceTime,
      ...draft.recorded,
    }),
  );
  const mentionOf = (entity: ToldEntity): MentionRow => present(mentions[present(positions.get(entity))]);
  const entities = new Map(resolved.map((entity) => [entity.profile.id, entity]));
  const byEntity = groupBy(mentions, ({ entity }) => entity);
  const naming = await Promise.all(
    [...entities].map(([id, entity]) => noteNames(entity, present(byEntity.get(id)), draft)),
  );

  const added: BoundClaim[] = [];
  const add = (subject: MentionRow, object: MentionRow | null, said: Said, dates: ClaimDates): void => {
    const claim = {
      id: said.id,
      episode: subject.episode,
      subjectMention: subject.id,
      objectMention: object?.id ?? null,
      relation: said.relation,
      attributes: said.attributes,
      sentence: said.sentence ?? null,
      quote: said.quote ?? null,
      kind: dates.kind,
      validFrom: dates.validFrom,
      validFromPrecision: dates.validFromPrecision,
      validFromInferred: dates.validFromInferred,
      validTo: dates.validTo,
      validToPrecision: dates.validToPrecision,
      extracted: episode.source !== "FACTS",
      stated: subject.stated,
      recordedAt: draft.recordedAt,
      retractedAt: null,
    };
    added.push(bind(claim, subject, object, rivalry));
  };
  const nextId = (): string => idUnder(episode.id, added.length);
  const stated: Moment = {
    at: episode.referenceTime,
    precision: episode.referencePrecision,
    offset: episode.referenceOffset,
  };

  for (const { subject, object, dates, ...said } of told.facts) {
    add(
      mentionOf(subject),
      mentionOf(object),
      { ...said, id: nextId() },
      dates ?? undated(stated, rivalry.ruleOf(said.relation).event),
    );
  }
  for (const entity of distinct) {
    for (const [relation, value] of Object.entries(entity.attributes)) {
      const dates = entity.attributesFrom ? open(entity.attributesFrom) : undated(stated, false);
      add(mentionOf(entity), null, { id: nextId(), relation, attributes: { value } }, dates);
    }
  }
  for (const mention of naming.flat()) {
    const said = { id: `${mention.id}n`, relation: NAME_ATTRIBUTE, attributes: { value: mention.name } };
    add(mention, null, said, undated(instant(mention.stated), false));
  }

  for (const mention of mentions) draft.insert("mentions", mention);
  for (const { row } of added) draft.insert("claims", row);
  await refold({ added }, workshop);
  if ([...entities.values()].some(({ profile }) => profile.renamed)) await draft.flush();
  await Promise.all([...entities.values()].map((entity) => saveEntity(entity, draft)));
  return told.entities.map((entity) => mentionOf(entity).entity);
}
