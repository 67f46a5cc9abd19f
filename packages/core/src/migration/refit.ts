// What a claim counts as under an ontology. It is always worked out from what the claim first said.
import {
  type AttributeSet,
  type Attributes,
  entityTypeOf,
  type Json,
  type Ontology,
  relationTypeOf,
} from "@erstwhile/ontology";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { bounded, type ClaimDates, open, undated } from "../ingest/dates.ts";
import type { OriginalRow } from "../store/tables/ontologies.ts";
import { endOfUnit, type Moment } from "../time/moment.ts";

export type Said = Omit<OriginalRow, "claim">;

/** The relation or attribute of a claim, and the types at its ends. */
export interface Signature {
  readonly relation: string;
  readonly subject: string;
  readonly object: string | null;
}

/** Null when the ontology has no place for it. */
export function refit(said: Said, { relation, subject, object }: Signature, ontology: Ontology): Said | null {
  const type = entityTypeOf(ontology, subject);
  if (object === null) {
    if (relation === NAME_ATTRIBUTE) return said;
    const value = type && converted(relation, said.attributes.value ?? null, type.attributes);
    return value === undefined ? null : { ...said, attributes: { value } };
  }
  const rule = relationTypeOf(ontology, relation);
  const admits = (allowed: readonly string[], name: string): boolean => allowed.length === 0 || allowed.includes(name);
  if (!rule || !type || !entityTypeOf(ontology, object)) return null;
  if (!admits(rule.from, subject) || !admits(rule.to, object)) return null;
  const dates = rule.event ? asEvent(said.dates) : said.dates;
  return dates && { dates, attributes: fitting(said.attributes, rule.attributes) };
}

export function fitting(attributes: Attributes, set: AttributeSet): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).flatMap(([name, given]) => {
      const value = converted(name, given, set);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** The value, or else the first form of it that fits and loses nothing: 42 and "42", or an item and a list of it. */
function converted(name: string, value: Json, set: AttributeSet): Json | undefined {
  const item: Json = Array.isArray(value) && value.length === 1 ? value[0] : value;
  const forms = [item];
  if (typeof item === "number" || typeof item === "boolean") forms.push(String(item));
  else if (item === "true" || item === "false") forms.push(item === "true");
  else if (typeof item === "string" && String(Number(item)) === item) forms.push(Number(item));
  for (const form of [value, ...forms, ...forms.map((one) => [one])]) {
    const { values } = set.check({ [name]: form });
    if (Object.hasOwn(values, name)) return values[name];
  }
  return undefined;
}

/** An ending with no unit only trims a stated interval, and says nothing of an event. */
function asEvent(dates: ClaimDates): ClaimDates | null {
  if (dates.kind === "bounded") return dates;
  if (dates.kind === "undated") return undated(startOf(dates), true);
  if (dates.kind === "open") return bounded(startOf(dates), startOf(dates));
  const end = dates.validToPrecision && { at: dates.validTo, precision: dates.validToPrecision, offset: 0 };
  return end && bounded(end, end);
}

/** The dates of a claim that was made as an event, for a relation that holds. Its one date becomes a start. */
export function asState(dates: ClaimDates): ClaimDates {
  const start = startOf(dates);
  const single = dates.validToPrecision === start.precision && dates.validTo === endOfUnit(start.at, start.precision);
  if (dates.kind !== "bounded" || !single) return dates;
  return dates.validFromInferred ? undated(start, false) : open(start);
}

function startOf({ validFrom, validFromPrecision }: ClaimDates): Moment {
  return { at: validFrom, precision: validFromPrecision ?? "INSTANT", offset: 0 };
}
