import { type EntityType, entityTypeOf, type Ontology } from "@erstwhile/ontology";
import { append, present } from "../collections.ts";
import type { ToldEntity } from "../ingest/told.ts";
import type { Draft } from "../ledger/draft.ts";
import { type Handles, handlesOf, newProfile, type Profile, speaksAgainst, stableValues } from "./profile.ts";

/** A name with more bearers than this identifies none of them, and they are not read. */
const MOST_NAMESAKES = 32;

export interface Resolved {
  readonly profile: Profile;
  /** The profile as the store has it, or null if this commit made the entity. */
  readonly before: Profile | null;
}

interface Asked {
  readonly mention: ToldEntity;
  readonly type: EntityType;
  readonly handles: Handles;
}

/** Finds or makes the entity of each mention, in order. The caller saves the profiles. */
export async function resolve(mentions: readonly ToldEntity[], ontology: Ontology, draft: Draft): Promise<Resolved[]> {
  const asked = mentions.map((mention): Asked => {
    const type = present(entityTypeOf(ontology, mention.type));
    return { mention, type, handles: handlesOf(mention, type) };
  });
  const directory = await Directory.load(asked, draft);
  // The surest go first, so that a bare name can follow the keyed mention in its own episode.
  const sureness = ({ mention, handles }: Asked): number =>
    mention.key !== null ? 3 : handles.identifiers.length > 0 ? 2 : Number(Object.keys(mention.attributes).length > 0);
  const found = new Map(asked.toSorted((a, b) => sureness(b) - sureness(a)).map((one) => [one, directory.settle(one)]));
  return asked.map((one) => present(found.get(one)));
}

/** The entities that some mentions could be of. */
class Directory {
  readonly #draft: Draft;
  readonly #bearers = new Map<string, string[]>();
  readonly #entities = new Map<string, Resolved>();
  /** The entities that this episode has mentioned so far, by the name that it used. */
  readonly #mentioned = new Map<string, string[]>();

  private constructor(draft: Draft) {
    this.#draft = draft;
  }

  static async load(asked: readonly Asked[], draft: Draft): Promise<Directory> {
    const directory = new Directory(draft);
    const handles = new Set(
      asked.flatMap(({ handles }) => [handles.key ?? [], handles.identifiers, handles.name, handles.likeness].flat()),
    );
    const queries = [...handles].map(
      (handle) => ({ index: "key", where: { handle }, limit: MOST_NAMESAKES + 1 }) as const,
    );
    for (const { handle, entity } of await draft.findAll("handles", queries))
      append(directory.#bearers, handle, entity);

    const few = [...directory.#bearers.values()].filter((ids) => ids.length <= MOST_NAMESAKES);
    const ids = new Set([...few.flat(), ...asked.flatMap(({ mention }) => mention.id ?? [])]);
    for (const row of await draft.findAll(
      "profiles",
      [...ids].map((id) => ({ index: "key", where: { id } })),
    )) {
      const before = row.profile as Profile;
      directory.#entities.set(row.id, { profile: { ...before }, before });
    }
    return directory;
  }

  settle({ mention, type, handles }: Asked): Resolved {
    if (mention.id !== undefined) return present(this.#entities.get(mention.id));
    const stable = stableValues(mention, type);
    const fitting = (ids: readonly string[] = []): Resolved[] =>
      ids.length > MOST_NAMESAKES
        ? []
        : ids
            .flatMap((id) => this.#entities.get(id) ?? [])
            .filter(({ profile }) => !speaksAgainst(profile, mention.key, stable));
    const only = (ids: readonly string[] | undefined): Resolved | undefined => {
      const fit = fitting(ids);
      return fit.length === 1 ? fit[0] : undefined;
    };

    const [keyed] = handles.key === null ? [] : (this.#bearers.get(handles.key) ?? []);
    let entity = keyed === undefined ? undefined : this.#entities.get(keyed);
    for (const handle of handles.identifiers) entity ??= only(this.#bearers.get(handle));
    entity ??= only(this.#mentioned.get(handles.name)) ?? only(this.#bearers.get(handles.name));
    // A mention that fits several namesakes joins none of them, but the next one just like it joins this one.
    const unsure = !entity && mention.key === null && (this.#bearers.get(handles.name)?.length ?? 0) > 1;
    if (unsure) entity = only(this.#bearers.get(handles.likeness));
    entity ??= this.#create(mention);

    const { profile } = entity;
    if (mention.key !== null && !profile.keys.includes(mention.key)) profile.keys = [...profile.keys, mention.key];
    profile.stable = { ...stable, ...profile.stable };
    const distinctive = unsure || (mention.key === null && Object.keys(stable).length > 0);
    for (const handle of [
      handles.key ?? [],
      handles.identifiers,
      handles.name,
      distinctive ? handles.likeness : [],
    ].flat()) {
      this.#file(handle, profile.id);
    }
    if (!this.#mentioned.get(handles.name)?.includes(profile.id)) append(this.#mentioned, handles.name, profile.id);
    return entity;
  }

  #create(mention: ToldEntity): Resolved {
    const entity = { profile: newProfile(this.#draft.nextId(), mention), before: null };
    this.#entities.set(entity.profile.id, entity);
    return entity;
  }

  #file(handle: string, entity: string): void {
    const bearers = this.#bearers.get(handle) ?? [];
    if (bearers.length > MOST_NAMESAKES || bearers.includes(entity)) return;
    append(this.#bearers, handle, entity);
    this.#draft.insert("handles", { handle, entity });
  }
}
