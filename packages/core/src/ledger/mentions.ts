import { stringify } from "safe-stable-stringify";
import { present } from "../collections.ts";
import type { Rivalry } from "../fold/rivalry.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import { MOST_NEIGHBOURS } from "../identity/origin.ts";
import type { Mention } from "../identity/resolve.ts";
import { digest } from "../ids.ts";
import type { Told, ToldEntity } from "../ingest/told.ts";
import type { Moment } from "../time/moment.ts";

export interface Numbered {
  readonly distinct: readonly ToldEntity[];
  readonly positions: ReadonlyMap<ToldEntity, number>;
}

/** Each entity that an episode tells of, as often as it does. */
export function entitiesIn({ entities, facts }: Told): ToldEntity[] {
  const all = [...entities];
  for (const { subject, object } of facts) all.push(subject, object);
  return all;
}

/** Numbers an episode's mentions. Entities that it describes in the same words are one mention. */
export function mentionPositions(told: Told): Numbered {
  const distinct: ToldEntity[] = [];
  const positions = new Map<ToldEntity, number>();
  const seen = new Map<string | undefined, number>();
  for (const entity of entitiesIn(told)) {
    const { type, name, key, id, attributes, attributesFrom, renamedFrom } = entity;
    const words = `${type}\0${name}\0${key ?? ""}\0${id}\0${renamedFrom}\0${attributesFrom?.at}\0${stringify(attributes)}`;
    if (!seen.has(words)) seen.set(words, distinct.push(entity) - 1);
    positions.set(entity, present(seen.get(words)));
  }
  return { distinct, positions };
}

/** Neighbours go by key or name rather than by id, so that no merge puts them out of date. */
export function withNeighbours({ facts }: Told, { distinct, positions }: Numbered, rivalry: Rivalry): Mention[] {
  const labels = distinct.map(({ name, key }) => key ?? normaliseName(name));
  const neighbours = distinct.map(() => new Set<string>());
  const note = (near: ToldEntity, relation: string, far: ToldEntity): void => {
    const known = present(neighbours[present(positions.get(near))]);
    if (known.size < MOST_NEIGHBOURS)
      known.add(digest(`${relation}\n${labels[present(positions.get(far))]}`).slice(0, 8));
  };
  for (const { subject, relation, object } of facts) {
    note(subject, `>${relation}`, object);
    note(object, `${rivalry.ruleOf(relation).symmetric ? ">" : "<"}${relation}`, subject);
  }
  return distinct.map((entity, position) => ({ ...entity, neighbours: [...present(neighbours[position])] }));
}

/** A rename states the new name like an attribute, and mentions the old one too, after all the other mentions. */
export function withRenames(mentions: readonly Mention[], stated: Moment): Mention[] {
  const former: Mention[] = [];
  const current = mentions.map((mention, twin): Mention => {
    const { type, name, renamedFrom, attributes, attributesFrom } = mention;
    if (renamedFrom === undefined) return mention;
    former.push({ type, name: renamedFrom, key: null, attributes: {}, attributesFrom: null, neighbours: [], twin });
    return {
      ...mention,
      attributes: { ...attributes, [NAME_ATTRIBUTE]: name },
      attributesFrom: attributesFrom ?? stated,
      twin: mentions.length + former.length - 1,
    };
  });
  return [...current, ...former];
}
