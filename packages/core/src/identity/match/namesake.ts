// When the same name is not enough for a mention to join an entity unasked.
import type { EntityType } from "@erstwhile/ontology";
import type { Description } from "../handles.ts";
import type { Party } from "../party.ts";
import { compareValues } from "./compare-values.ts";
import { type Counts, Rarity } from "./rarity.ts";
import { sketchOf, term } from "./sketch.ts";

/** A word is common once this many other entities bear it. */
const COMMON = 2;
/** A differing date, or three other attributes. */
const MUCH_DIFFERS = -5;

export function partyOfMention({ name, attributes }: Description, type: string): Party {
  const values = Object.fromEntries(Object.entries(attributes).map(([attribute, value]) => [attribute, [value]]));
  return { id: "", type, keys: [], names: [name], values, neighbours: [] };
}

/**
 * Attributes that are not stable may change, so a difference in them is as a rule just news. But where the group shows
 * that a name's words are common, it points to a namesake, and the score has to decide.
 */
export function mayBeNamesake(mention: Party, entity: () => Party, type: EntityType, counts: Counts): boolean {
  const sketch = sketchOf(mention);
  const [name] = sketch.names;
  if (!name || name.numbers !== "" || name.forms.length > 0 || sketch.values.size === 0) return false;
  if (name.words.some((word) => word.length > 1 && counts(term.word(word)) <= COMMON)) return false;
  const other = sketchOf(entity());
  const values = compareValues(sketch, other, type, new Rarity(counts, sketch, other));
  const weight = values.reduce((sum, value) => sum + value.weight, 0);
  return name.words.length === 1 ? weight < 0 : weight <= MUCH_DIFFERS;
}
