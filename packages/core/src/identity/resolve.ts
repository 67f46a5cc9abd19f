import { type EntityType, type Ontology, storedTypeOf } from "@erstwhile/ontology";
import { append, chunks, present } from "../collections.ts";
import { mapInTurns } from "../in-turns.ts";
import type { ToldEntity } from "../ingest/told.ts";
import type { Draft } from "../ledger/draft.ts";
import type { HandleRow } from "../store/rows.ts";
import { type Handles, handlesOf, stableValues } from "./handles.ts";
import { mayBeNamesake, partyOfMention } from "./match/namesake.ts";
import { TermIndex } from "./match/term-index.ts";
import { counting, newOrigin, type Origin } from "./origin.ts";
import { type Party, partyOf } from "./party.ts";
import { loadProfiles, type Profile, speaksAgainst } from "./profile.ts";
import { holds } from "./tally.ts";

/** A name with more bearers than this identifies none of them, and they are not read. */
const MOST_NAMESAKES = 32;
const HANDLES_IN_QUERY = 64;

export interface Mention extends ToldEntity {
  readonly neighbours: readonly string[];
  /** For the old and the new name of a rename, the position of the other. Whichever is placed second follows it. */
  readonly twin?: number;
}

export interface Resolved {
  /** The profile as the store has it, or null if this commit made the entity. */
  readonly before: Profile | null;
  /** With the new mentions counted. */
  after: Profile;
}

export interface Placed {
  readonly entity: Resolved;
  readonly origin: string;
  /**
   * What a new origin is to be merged with: the entity that has its identifier under other names, or that its name fits in
   * several origins. A decision joins the two, so that it can be undone, or resolved again if that entity comes apart.
   */
  readonly joins?: { readonly origin: string; readonly rule: "IDENTIFIER" | "NAME" };
}

interface Asked {
  readonly mention: Mention;
  readonly type: EntityType;
  readonly handles: Handles;
  /** The mention as matching sees it, if it has no key and has attributes that it does not date as a change. */
  readonly party: Party | null;
}

/** Finds or makes the origin of each mention, in order. The caller saves the profiles. */
export async function resolve(mentions: readonly Mention[], ontology: Ontology, draft: Draft): Promise<Placed[]> {
  const asked = await mapInTurns(mentions, (mention): Asked => {
    const type = storedTypeOf(ontology, mention.type);
    const described = mention.key === null && !mention.attributesFrom && Object.keys(mention.attributes).length > 0;
    const party = described ? partyOfMention(mention, type.name) : null;
    return { mention, type, handles: handlesOf(mention, type), party };
  });
  const directory = await Directory.load(asked, draft);
  // The surest go first, so that a bare name can follow the keyed mention in its own episode.
  const sureness = ({ mention, handles }: Asked): number => {
    if (mention.key !== null) return 6;
    if (mention.twin !== undefined) return mention.renamedFrom ? 4 : directory.knows(handles.name) ? 5 : 3;
    return handles.identifiers.length > 0 ? 2 : Number(Object.keys(mention.attributes).length > 0);
  };
  const found = new Map<Asked | undefined, Placed>();
  await mapInTurns(
    asked.toSorted((a, b) => sureness(b) - sureness(a)),
    (one) => found.set(one, directory.settle(one, found.get(asked[one.mention.twin ?? asked.length]))),
  );
  return asked.map((one) => present(found.get(one)));
}

function originAt({ entity, origin }: Placed): Origin {
  return present(entity.after.origins.find(({ id }) => id === origin));
}

/** Most handles have one bearer or none, so many are asked for at once. A crowd among them has each asked for alone. */
async function bearersOf(handles: readonly string[], draft: Draft): Promise<HandleRow[]> {
  const lists = chunks(handles, HANDLES_IN_QUERY).map(async (some) => {
    const limit = 2 * HANDLES_IN_QUERY;
    const rows = await draft.find("handles", { index: "key", where: { handle: { in: some } }, limit });
    if (rows.length < limit) return rows;
    return draft.findAll(
      "handles",
      some.map((handle) => ({ index: "key", where: { handle }, limit: MOST_NAMESAKES + 1 })),
    );
  });
  return (await Promise.all(lists)).flat();
}

/** The entities that some mentions could be of. */
class Directory {
  readonly #draft: Draft;
  readonly #bearers = new Map<string, string[]>();
  /** By their own ids, and by the ids that mentions gave. */
  readonly #entities = new Map<string, Resolved>();
  /** Where this episode's mentions have gone so far, by the name that they used. */
  readonly #mentioned = new Map<string, Placed[]>();

  /** The entities that new ones are about to be merged with by an identifier. */
  readonly #joining = new Map<Resolved, Resolved>();

  private constructor(draft: Draft) {
    this.#draft = draft;
  }

  static async load(asked: readonly Asked[], draft: Draft): Promise<Directory> {
    const directory = new Directory(draft);
    const handles = new Set<string>();
    for (const { handles: own } of asked) {
      if (own.key !== null) handles.add(own.key);
      for (const handle of own.identifiers) handles.add(handle);
      handles.add(own.name).add(own.likeness);
    }
    const [bearers] = await Promise.all([
      bearersOf([...handles], draft),
      TermIndex.of(draft).load(asked.flatMap(({ party }) => party ?? [])),
    ]);
    for (const { handle, entity } of bearers) append(directory.#bearers, handle, entity);

    const few = [...directory.#bearers.values()].filter((ids) => ids.length <= MOST_NAMESAKES);
    const ids = [...few.flat(), ...asked.flatMap(({ mention }) => mention.id ?? [])];
    for (const [id, before] of await loadProfiles(ids, draft)) {
      const entity = directory.#entities.get(before.id) ?? { before, after: before };
      directory.#entities.set(id, entity).set(before.id, entity);
    }
    return directory;
  }

  knows(handle: string): boolean {
    return this.#bearers.has(handle);
  }

  settle(asked: Asked, twin: Placed | undefined): Placed {
    const { mention, handles } = asked;
    const given =
      mention.id === undefined ? twin : { entity: present(this.#entities.get(mention.id)), origin: mention.id };
    const placed = given ?? this.#place(asked);
    const { entity } = placed;
    const origins = entity.after.origins.map((origin) => {
      if (origin.id !== placed.origin) return origin;
      const counted = counting(origin, mention, handles, 1);
      for (const [handle] of counted.handles.slice(origin.handles.length)) this.#file(handle, entity.after.id);
      return counted;
    });
    entity.after = { ...entity.after, origins };
    const met = this.#mentioned.get(handles.name) ?? [];
    if (met.length <= MOST_NAMESAKES && !met.some(({ origin }) => origin === placed.origin))
      append(this.#mentioned, handles.name, { entity, origin: placed.origin });
    return placed;
  }

  #place({ mention, type, handles, party }: Asked): Placed {
    const stable = stableValues(mention, type);
    const admits = (origins: readonly Origin[]): boolean => !speaksAgainst(origins, mention.key, stable);
    const fitting = (places: readonly Placed[]): Placed[] =>
      places.filter(({ entity }) => admits(entity.after.origins));
    const only = (places: readonly Placed[]): Placed | undefined => (places.length === 1 ? places[0] : undefined);
    const ofOneEntity = (places: readonly Placed[]): Placed | undefined =>
      new Set(places.map(({ entity }) => this.#joining.get(entity) ?? entity)).size === 1 ? places[0] : undefined;

    let placed = handles.key === null ? undefined : this.#bearing(handles.key)[0];
    if (placed) return placed;
    for (const handle of handles.identifiers) {
      const bearers = fitting(this.#bearing(handle));
      const named = ofOneEntity(bearers.filter((place) => holds(originAt(place).handles, handles.name)));
      if (named) return named;
      const bearer = ofOneEntity(bearers);
      if (!bearer) continue;
      const made = this.#create(mention.type, false);
      this.#joining.set(made.entity, this.#joining.get(bearer.entity) ?? bearer.entity);
      return { ...made, joins: { origin: bearer.origin, rule: "IDENTIFIER" } };
    }
    const counts = TermIndex.of(this.#draft).counts(type.name);
    const byName = (places: readonly Placed[]): Placed[] =>
      fitting(places).filter(
        ({ entity }) =>
          !party ||
          !mayBeNamesake(party, { party: () => partyOf(entity.after), fresh: entity.before === null }, type, counts),
      );
    placed = only(byName(this.#mentioned.get(handles.name) ?? []));
    if (placed) return placed;

    const namesakes = byName(this.#bearing(handles.name)).filter((place) => admits([originAt(place)]));
    // A mention that fits several namesakes joins none of them, but the next one just like it joins this one.
    const unsure = namesakes.length > 1 || (this.#bearers.get(handles.name)?.length ?? 0) > 1;
    placed = only(namesakes);
    const alike = unsure && mention.key === null ? byName(this.#bearing(handles.likeness)) : [];
    placed ??= ofOneEntity(alike) ?? alike.find((place) => originAt(place).unsure);
    if (placed) return placed;

    const namesake = ofOneEntity(namesakes)?.entity.after.id;
    const made = this.#create(mention.type, unsure && mention.key === null);
    return namesake === undefined ? made : { ...made, joins: { origin: namesake, rule: "NAME" } };
  }

  #create(type: string, unsure: boolean): Placed {
    const id = this.#draft.nextId();
    const entity = { before: null, after: { id, type, origins: [newOrigin(id, unsure)] } };
    this.#entities.set(id, entity);
    return { entity, origin: id };
  }

  #bearing(handle: string): Placed[] {
    const ids = this.#bearers.get(handle) ?? [];
    return (ids.length > MOST_NAMESAKES ? [] : ids).flatMap((id) => {
      const entity = this.#entities.get(id);
      const origins = entity?.after.origins.filter(({ handles }) => holds(handles, handle)) ?? [];
      return origins.map((origin) => ({ entity: present(entity), origin: origin.id }));
    });
  }

  #file(handle: string, entity: string): void {
    const bearers = this.#bearers.get(handle) ?? [];
    if (bearers.length <= MOST_NAMESAKES && !bearers.includes(entity)) append(this.#bearers, handle, entity);
  }
}
