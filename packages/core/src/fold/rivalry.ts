import { isDeepStrictEqual } from "node:util";
import { type Attributes, type Ontology, type RelationType, relationTypeOf } from "@erstwhile/ontology";
import type { Statement, Triple } from "./statement.ts";
import { type Truce, Truces } from "./truces.ts";

export type Rule = Pick<RelationType, "cardinality" | "symmetric" | "event" | "excludes">;

const ADDITIVE: Rule = { cardinality: "many", symmetric: false, event: false, excludes: [] };

/** Leaving an attribute out is no conflict. */
export function attributesConflict(a: Attributes, b: Attributes): boolean {
  for (const name in a) if (Object.hasOwn(b, name) && !isDeepStrictEqual(a[name], b[name])) return true;
  return false;
}

/** Which statements cannot hold at once, and the slots in which they meet. */
export class Rivalry {
  readonly #ontology: Ontology;
  readonly #truces: Truces | undefined;

  constructor(ontology: Ontology, truces?: Truces) {
    this.#ontology = ontology;
    this.#truces = truces;
  }

  /** The same rules, but for these exceptions. Slots stay as they are. */
  except(truces: readonly Truce[]): Rivalry {
    return truces.length === 0 ? this : new Rivalry(this.#ontology, new Truces(truces));
  }

  ruleOf(relation: string): Rule {
    return relationTypeOf(this.#ontology, relation) ?? ADDITIVE;
  }

  between(subject: string, relation: string, object: string): Triple {
    const flip = object < subject && this.ruleOf(relation).symmetric;
    const [first, second] = flip ? [object, subject] : [subject, object];
    return { triple: `${first}>${second}>${relation}`, subject: first, relation, object: second };
  }

  /** The one or two slots that a statement is filed under. */
  slotsOf({ triple, subject, relation, object }: Triple): readonly [string, string?] {
    if (object === null) return [`${subject}==${relation}`];
    const { cardinality, symmetric } = this.ruleOf(relation);
    if (cardinality === "many") return [triple];
    const ofSubject = `${subject}>>${relation}`;
    if (symmetric) return subject === object ? [ofSubject] : [ofSubject, `${object}>>${relation}`];
    if (cardinality === "onePerSubject") return [ofSubject];
    const ofObject = `>${object}>${relation}`;
    return cardinality === "onePerObject" ? [ofObject] : [ofSubject, ofObject];
  }

  /** Its own slots, and those of the triples that it excludes, each with the relation filed there. */
  arenaOf(triple: Triple): Map<string, string> {
    const { subject, relation, object } = triple;
    const arena = new Map<string, string>();
    for (const slot of this.slotsOf(triple)) if (slot) arena.set(slot, relation);
    if (object === null) return arena;
    const rule = this.ruleOf(relation);
    for (const excluded of rule.excludes) {
      arena.set(this.slotsOf(this.between(subject, excluded, object))[0], excluded);
      if (rule.symmetric) arena.set(this.slotsOf(this.between(object, excluded, subject))[0], excluded);
    }
    return arena;
  }

  /** Whether statements of this relation can be filed under two slots. */
  isTwoSided(relation: string): boolean {
    const { cardinality, symmetric } = this.ruleOf(relation);
    return cardinality === "oneToOne" || (symmetric && cardinality !== "many");
  }

  /** `b` is filed in the arena of `a`. */
  areRivals(a: Statement, b: Statement): boolean {
    if (this.#truces?.cover(a, b)) return false;
    if (a.triple === b.triple) return attributesConflict(a.attributes, b.attributes);
    // Two triples of one relation share a slot only if they compete for it.
    if (a.relation === b.relation) return true;
    if (a.subject === b.subject && a.object === b.object) return true;
    const undirected = this.ruleOf(a.relation).symmetric || this.ruleOf(b.relation).symmetric;
    return undirected && a.subject === b.object && a.object === b.subject;
  }
}
