import { entityTypeOf, type Json, type JsonObject, type Ontology, relationTypeOf } from "@erstwhile/ontology";
import { stringify } from "safe-stable-stringify";
import { present } from "../collections.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import { datesOf } from "../ingest/dates.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import {
  checkEntity,
  checkFact,
  momentOf,
  spellingOf,
  type Told,
  type ToldEntity,
  type ToldFact,
} from "../ingest/told.ts";
import { readAttribute } from "./attribute-text.ts";
import { absoluteDate, ENDED } from "./date-text.ts";
import type { EpisodeText } from "./episode.ts";
import type { Output, OutputFact, OutputValue, Party } from "./output.ts";
import { quoteFinder } from "./quotes.ts";

export type SetAside = {
  readonly reason: string;
  /** As the model gave it. */
  readonly claim: JsonObject;
};

export interface Interpretation {
  readonly told: Told;
  readonly setAside: readonly SetAside[];
}

/** Checks what `extract` gave against the episode and the ontology. It is pure, so a refold needs no model. */
export function interpret(output: Json, episode: EpisodeText, ontology: Ontology): Interpretation {
  return new Reading(episode, ontology).of(output as Output);
}

class Reading {
  readonly #episode: EpisodeText;
  readonly #ontology: Ontology;
  readonly #find: (quote: string) => string | undefined;
  readonly #setAside = new Map<string, SetAside>();
  /** One mention of each entity, with all of its undated values, so that they count together in resolving it. */
  readonly #entities = new Map<string, ToldEntity>();
  /** Further mentions, for dated values and renamings. */
  readonly #changes = new Map<string, ToldEntity>();
  readonly #facts = new Map<string, ToldFact>();

  constructor(episode: EpisodeText, ontology: Ontology) {
    this.#episode = episode;
    this.#ontology = ontology;
    this.#find = quoteFinder(episode.content);
  }

  of({ entities, facts, values, malformed }: Output): Interpretation {
    for (const item of malformed) this.#refuse({ item }, "It is not in the form that was asked for.");
    for (const value of values) this.#attempt({ ...value, entity: value.entity.name }, () => this.#value(value));
    for (const fact of facts) {
      const claim = { ...fact, subject: fact.subject.name, object: fact.object.name };
      this.#attempt(claim, () => this.#fact(fact, claim));
    }
    const used = new Set(
      [...this.#entities.values(), ...this.#changes.values()].map(({ name }) => normaliseName(name)),
    );
    for (const party of entities.filter(({ name }) => !used.has(normaliseName(name)))) {
      this.#attempt({ name: party.name, type: party.types[0] ?? null }, () => {
        // An entity that is in no claim has only its name for a quote.
        if (!this.#find(party.name)) throw badInput(`The name ${quoted(party.name)} is not in the episode.`);
        this.#mention(this.#entity(party));
      });
    }
    return {
      told: { entities: [...this.#entities.values(), ...this.#changes.values()], facts: [...this.#facts.values()] },
      setAside: [...this.#setAside.values()],
    };
  }

  #value({ quote: given, entity: party, attribute, value, from }: OutputValue): void {
    const quote = this.#quote(given);
    const entity = this.#entity(party);
    const attributesFrom = momentOf(absoluteDate(from, this.#episode), "from");
    if (attribute === NAME_ATTRIBUTE) {
      const renamed = { ...this.#entity({ ...party, name: value }), attributesFrom, renamedFrom: entity.name };
      if (renamed.name !== entity.name) this.#changes.set(stringify(renamed), renamed);
      return;
    }
    const type = present(entityTypeOf(this.#ontology, entity.type));
    const attributes = readAttribute(attribute, value, type.attributes);
    const [name] = Object.keys(attributes);
    if (name === undefined) return;
    const main = this.#mention(entity);
    const another =
      Object.hasOwn(main.attributes, name) && stringify(main.attributes[name]) !== stringify(attributes[name]);
    if (another || (attributesFrom && !type.stable.includes(name))) {
      const change = { ...entity, attributes, attributesFrom };
      this.#changes.set(stringify(change), { ...change, quotes: { [name]: quote } });
    } else {
      const merged = { attributes: { ...main.attributes, ...attributes }, quotes: { [name]: quote, ...main.quotes } };
      this.#entities.set(identityOf(entity), { ...main, ...merged });
    }
  }

  #fact(fact: OutputFact, claim: JsonObject): void {
    const ontology = this.#ontology;
    const episode = this.#episode;
    const quote = this.#quote(fact.quote);
    if (fact.echo) throw badInput(`The ${episode.role} only repeated a fact that was already known.`);
    const label = spellingOf(fact.relation, [...ontology.relations.keys()]) ?? fact.relation;
    const relation = relationTypeOf(ontology, label);
    const subject = this.#entity(fact.subject, relation?.from);
    const object = this.#entity(fact.object, relation?.to);
    if (identityOf(subject) === identityOf(object)) throw badInput("It relates an entity to itself.");
    const ended = fact.to?.toLowerCase() === ENDED;
    const checked = checkFact(
      {
        subject: { type: subject.type, name: subject.name },
        relation: label,
        object: { type: object.type, name: object.name },
        validFrom: absoluteDate(fact.from, episode),
        validTo: ended ? null : absoluteDate(fact.to, episode),
      },
      ontology,
    );
    const { attributes: set, event } = present(relation);
    const attributes = {};
    for (const { name, value } of fact.attributes)
      this.#attempt({ ...claim, attributes: [{ name, value }] }, () =>
        Object.assign(attributes, readAttribute(name, value, set)),
      );

    // An end with no date says nothing of how long the fact lasted, so it is a claim apart from the start.
    const stated = {
      at: episode.referenceTime,
      precision: episode.referencePrecision,
      offset: episode.referenceOffset,
    };
    const ending = ended && !event ? [datesOf(null, stated, false)] : [];
    for (const dates of ending.length > 0 && !checked.dates ? ending : [checked.dates, ...ending]) {
      const told = {
        ...checked,
        subject: this.#mention(subject),
        object: this.#mention(object),
        dates,
        attributes,
        quote,
      };
      // Chunks overlap, and texts repeat themselves.
      const words = stringify([identityOf(subject), label, identityOf(object), dates, attributes]);
      if (!this.#facts.has(words)) this.#facts.set(words, told);
    }
  }

  #quote(given: string): string {
    const found = this.#find(given);
    if (found !== undefined) return checkText(found, "quote", LONGEST.sentence);
    throw badInput(given.trim() === "" ? "It has no quote." : `The quote ${quoted(given)} is not in the episode.`);
  }

  #entity({ name, key, types }: Party, allowed: readonly string[] = []): ToldEntity {
    const declared = [...this.#ontology.entities.keys()];
    const offered = types.map((type) => spellingOf(type, declared) ?? type);
    const only = allowed.length === 1 ? allowed[0] : undefined;
    const type = offered.find((one) => allowed.includes(one)) ?? offered[0] ?? only;
    if (type === undefined) throw badInput(`The model gave ${quoted(name)} no type.`);
    if (spellingOf(type, this.#episode.excludedTypes ?? [])) throw badInput(`The type ${quoted(type)} is excluded.`);
    return checkEntity({ type, name, key }, this.#ontology);
  }

  #mention(entity: ToldEntity): ToldEntity {
    const identity = identityOf(entity);
    if (!this.#entities.has(identity)) this.#entities.set(identity, entity);
    return present(this.#entities.get(identity));
  }

  #attempt(claim: JsonObject, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof ErstwhileError)) throw error;
      this.#refuse(claim, error.message);
    }
  }

  #refuse(claim: JsonObject, reason: string): void {
    this.#setAside.set(stringify([reason, claim]), { reason, claim });
  }
}

function identityOf({ type, name, key }: ToldEntity): string {
  return stringify([type, normaliseName(name), key]);
}
