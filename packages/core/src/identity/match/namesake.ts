// When the same name is not enough for a mention to join an entity unasked.
import type { EntityType } from "@erstwhile/ontology";
import type { Description } from "../handles.ts";
import type { Party } from "../party.ts";
import { compareValues } from "./compare-values.ts";
import { type Counts, Rarity } from "./rarity.ts";
import { sketchOf, term } from "./sketch.ts";

/** A word is common once more entities than this bear it. */
const COMMON = 2;
/** A type is untidy when this many of its entities, and this share of them, go by several names. */
const UNTIDY = { count: 10, share: 0.05 } as const;
/** In bits of the attributes' evidence: a differing date or three other attributes; two attributes; one rare value. */
const MUCH_DIFFERS = -5;
const SOME_DIFFERS = -3.5;
const SUPPORTED = 5;

export interface Bearer {
  readonly party: () => Party;
  /** Whether the mention's own episode made it, so that there has been no time for anything to change. */
  readonly fresh: boolean;
}

export function partyOfMention({ name, attributes }: Description, type: string): Party {
  const values = Object.fromEntries(Object.entries(attributes).map(([attribute, value]) => [attribute, [value]]));
  return { id: "", type, keys: [], names: [name], values, neighbours: [] };
}

/**
 * Attributes that are not stable may change, so a difference in them is as a rule just news. It points to a namesake,
 * and the score has to decide, where the name is common or the group's names are seen to be unreliable.
 */
export function mayBeNamesake(mention: Party, bearer: Bearer, type: EntityType, counts: Counts): boolean {
  const sketch = sketchOf(mention);
  const [name] = sketch.names;
  if (!name || name.forms.length > 0 || sketch.values.size === 0) return false;
  const untidy = counts(term.aliased) >= Math.max(UNTIDY.count, UNTIDY.share * counts(term.everyone));
  const words = name.words.filter((word) => word.length > 1);
  const common = words.every((word) => counts(term.word(word)) > COMMON);
  const wary = untidy || bearer.fresh;
  if (!wary && (!common || name.numbers !== "")) return false;
  const other = sketchOf(bearer.party());
  const values = compareValues(sketch, other, type, new Rarity(counts, sketch, other));
  const weight = values.reduce((sum, value) => sum + value.weight, 0);
  // One common word may be just a part of a name.
  if (untidy && common && words.length < 2) return weight < SUPPORTED;
  return weight <= (wary ? SOME_DIFFERS : MUCH_DIFFERS);
}
