import type { AddFactsInput, EntityInput, FactInput } from "@erstwhile/core";
import { cast, renamed, unkeyed } from "./story/cast.ts";

export const DEMO_GROUP = "demo";

type Handle = keyof typeof cast | keyof typeof renamed | keyof typeof unkeyed;

/** `from` and `to` are the dates. The rest are attributes. */
type Details = Readonly<Record<string, string>>;

type Claim =
  | readonly [subject: Handle, relation: string, object: Handle, details?: Details]
  | readonly [entity: Handle, details: Details];

/** One episode of the story: its sentences in order, each with the claims that it makes. */
export interface Scene {
  readonly date: string;
  readonly source: string;
  /** A message has both. */
  readonly thread?: string;
  readonly speaker?: string;
  readonly says: Readonly<Record<string, readonly Claim[]>>;
}

export function keyOf(date: string): string {
  return `demo:${date}`;
}

export function toEpisode({ date, source, thread, speaker, says }: Scene): AddFactsInput {
  const entities: EntityInput[] = [];
  const facts: FactInput[] = [];
  for (const [quote, claims] of Object.entries(says)) {
    for (const claim of claims) {
      if (claim.length === 2) {
        const [handle, { from, ...attributes }] = claim;
        entities.push({ ...toEntity(handle), attributes, attributesFrom: from });
      } else {
        const [subject, relation, object, { from: validFrom, to: validTo, ...attributes } = {}] = claim;
        const ends = { subject: toEntity(subject), object: toEntity(object) };
        facts.push({ ...ends, relation, quote, validFrom, validTo, attributes });
      }
    }
  }
  const text = Object.keys(says).join(" ");
  const content = thread ? text : `${source} (fiction)\n\n${text}`;
  const details = { sourceDescription: `${source} (fiction)`, thread, speaker };
  return { group: DEMO_GROUP, key: keyOf(date), referenceTime: date, ...details, content, entities, facts };
}

function toEntity(handle: Handle): EntityInput {
  if (isIn(renamed, handle)) {
    const [original, name] = renamed[handle];
    return { ...toEntity(original), name };
  }
  const [type, name] = isIn(cast, handle) ? cast[handle] : unkeyed[handle];
  return { type, name, key: isIn(cast, handle) ? `demo:${handle}` : null };
}

function isIn<List extends object>(list: List, handle: PropertyKey): handle is keyof List {
  return handle in list;
}
