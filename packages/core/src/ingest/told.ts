// What an episode tells us, checked against the ontology. Nothing past this point can be refused.
import {
  type AttributeSet,
  type Attributes,
  entityTypeOf,
  type Ontology,
  type RelationType,
  relationTypeOf,
  suggest,
} from "@erstwhile/ontology";
import { badInput, quoted } from "../errors.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { type Moment, parseMoment } from "../time/moment.ts";
import { type ClaimDates, datesOf } from "./dates.ts";
import type { EntityInput, FactInput } from "./inputs.ts";
import { checkText, LONGEST, within } from "./text.ts";

export interface ToldEntity {
  readonly type: string;
  readonly name: string;
  readonly key: string | null;
  readonly attributes: Attributes;
  readonly attributesFrom: Moment | null;
  /** Set when the caller named the entity by its id, so that there is nothing to resolve. */
  readonly id?: string;
  /** The words of the episode that support each attribute, by its name. */
  readonly quotes?: Readonly<Record<string, string>>;
  /** The entity had this name until `attributesFrom`, or until the episode was stated, and is found by it. */
  readonly renamedFrom?: string;
}

export interface ToldFact {
  readonly subject: ToldEntity;
  readonly relation: string;
  readonly object: ToldEntity;
  readonly sentence: string | null;
  readonly quote: string | null;
  readonly dates: ClaimDates | null;
  readonly attributes: Attributes;
}

export interface Told {
  readonly entities: readonly ToldEntity[];
  readonly facts: readonly ToldFact[];
}

export function momentOf(text: string | null | undefined, field: string): Moment | null {
  return text == null
    ? null
    : within(
        () => field,
        () => parseMoment(text),
      );
}

export function checkEntity(input: EntityInput, ontology: Ontology): ToldEntity {
  const label = declaredName(checkText(input.type, "type", LONGEST.label), ontology.entities, ontology);
  const type = entityTypeOf(ontology, label);
  if (!type)
    throw badInput(`The ontology has no entity type ${quoted(label)}.${suggest(label, ontology.entities.keys())}`);
  return {
    type: type.name,
    name: checkText(input.name, "name", LONGEST.name).trim(),
    key: input.key == null ? null : checkText(input.key, "key", LONGEST.key),
    attributes: checkAttributes(input.attributes, type.attributes),
    attributesFrom: momentOf(input.attributesFrom, "attributesFrom"),
    ...(input.id != null && { id: input.id }),
  };
}

export function checkFact(input: FactInput, ontology: Ontology): ToldFact {
  const label = declaredName(checkText(input.relation, "relation", LONGEST.label), ontology.relations, ontology);
  const relation = relationTypeOf(ontology, label);
  if (!relation)
    throw badInput(`The ontology has no relation ${quoted(label)}.${suggest(label, ontology.relations.keys())}`);
  const subject = within(
    () => "subject",
    () => checkEnd(input.subject, relation, "from", ontology),
  );
  const object = within(
    () => "object",
    () => checkEnd(input.object, relation, "to", ontology),
  );
  return {
    subject,
    relation: relation.name,
    object,
    sentence: input.sentence ? checkText(input.sentence, "sentence", LONGEST.sentence) : null,
    quote: input.quote ? checkText(input.quote, "quote", LONGEST.sentence) : null,
    dates: datesOf(momentOf(input.validFrom, "validFrom"), momentOf(input.validTo, "validTo"), relation.event),
    attributes: checkAttributes(input.attributes, relation.attributes),
  };
}

function checkEnd(input: EntityInput, relation: RelationType, end: "from" | "to", ontology: Ontology): ToldEntity {
  const entity = checkEntity(input, ontology);
  const allowed = relation[end];
  if (allowed.length === 0 || allowed.includes(entity.type)) return entity;
  throw badInput(
    `${relation.name} goes ${end} ${allowed.join(" or ")}, but ${quoted(entity.name)} is of type ${entity.type}.`,
  );
}

/** An open ontology would admit "works at" as a relation of its own, with none of the rules of WORKS_AT. */
function declaredName(name: string, declared: ReadonlyMap<string, unknown>, { open }: Ontology): string {
  return !open || declared.has(name) ? name : (spellingOf(name, [...declared.keys()]) ?? name);
}

/** The candidate that is this label but for its case, spaces, hyphens and underscores. */
export function spellingOf(label: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(label)) return label;
  const bare = (text: string): string => text.replace(/[\s_-]/g, "").toLowerCase();
  const wanted = bare(label);
  return candidates.find((candidate) => bare(candidate) === wanted);
}

const NONE: Attributes = {};

export function checkAttributes(attributes: unknown, set: AttributeSet): Attributes {
  if (attributes == null) return NONE;
  if (typeof attributes !== "object" || Array.isArray(attributes)) throw badInput("The attributes must be an object.");
  const { values, problems } = set.check(attributes as Record<string, unknown>);
  if (problems.length > 0) throw badInput(problems.map(({ message }) => message).join(" "));
  for (const name of Object.keys(values)) {
    if (checkText(name, "attribute's name", LONGEST.label) === NAME_ATTRIBUTE)
      throw badInput(`The attribute name ${NAME_ATTRIBUTE} is reserved.`);
  }
  checkText(JSON.stringify(values), "JSON of the attributes", LONGEST.attributes);
  return values;
}
