import type { Json } from "@erstwhile/ontology";
import { groupBy } from "../collections.ts";
import type { BatchingReader } from "../store/batching-reader.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";
import { keysOf, loadProfiles, type Profile } from "./profile.ts";
import { ranked, textsOf } from "./tally.ts";

const MOST = { names: 16, values: 16, neighbours: 48 } as const;

/** An entity as matching sees it. Every list is bounded, however often the entity is mentioned. */
export interface Party {
  readonly id: string;
  readonly type: string;
  /** The callers' keys. */
  readonly keys: readonly string[];
  /** Its spellings, the commonest first. */
  readonly names: readonly string[];
  /** The values that each attribute has had. */
  readonly values: Readonly<Record<string, readonly Json[]>>;
  /** A digest for each entity that it is related to, of the relation and that entity's key or name. */
  readonly neighbours: readonly string[];
}

export function partyOf({ id, type, origins }: Profile): Party {
  const byAttribute = groupBy(
    origins.flatMap(({ values }) => values),
    ([attribute]) => attribute,
  );
  byAttribute.delete(NAME_ATTRIBUTE);
  const values = [...byAttribute].map(([attribute, lists]): [string, Json[]] => [
    attribute,
    ranked(lists.map(([, tally]) => tally))
      .slice(0, MOST.values)
      .map((text) => JSON.parse(text)),
  ]);
  return {
    id,
    type,
    keys: keysOf(origins),
    names: ranked(origins.map(({ spellings }) => spellings)).slice(0, MOST.names),
    values: Object.fromEntries(values),
    neighbours: textsOf(origins.map(({ neighbours }) => neighbours)).slice(0, MOST.neighbours),
  };
}

/** By the id that was asked for, which may be that of a merged entity. An id that names nothing is left out. */
export async function loadParties(
  ids: Iterable<string>,
  reader: Pick<BatchingReader, "find">,
): Promise<Map<string, Party>> {
  return new Map([...(await loadProfiles(ids, reader))].map(([id, profile]) => [id, partyOf(profile)]));
}
