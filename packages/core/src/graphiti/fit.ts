// Graphiti stores any label, name and property. This is where they meet an ontology and our limits.
import type { AttributeSet, Attributes, Json, Ontology } from "@erstwhile/ontology";
import { ErstwhileError } from "../errors.ts";
import { LONGEST } from "../ingest/text.ts";
import { checkAttributes, spellingOf } from "../ingest/told.ts";
import type { Findings } from "./report.ts";

/** The label that every entity has, and so the type of one that has no other. */
const UNTYPED = "Entity";

export function fitText(text: string, longest: number, uuid: string, findings?: Findings): string {
  const fitted = text.slice(0, longest).replace(/[\0\p{Cs}]/gu, "\uFFFD");
  if (fitted !== text) findings?.changed("Text that was too long or held a NUL, and was cut or mended", uuid);
  return fitted;
}

/** Its labels but for the one that all have, and the one that old versions of Graphiti made from the group. */
export function ownLabels(labels: readonly string[], group: string): string[] {
  return labels.filter((label) => label !== UNTYPED && label !== `Entity_${group.replaceAll("-", "")}`).sort();
}

export class Vocabulary {
  readonly #ontology: Ontology;
  readonly #spellings = { entities: new Map<string, string>(), relations: new Map<string, string>() };

  constructor(ontology: Ontology) {
    this.#ontology = ontology;
  }

  /** A declared label comes before an undeclared one. Undefined if the ontology admits none. */
  typeOf(labels: readonly string[]): string | undefined {
    const { entities, open } = this.#ontology;
    const spelled = [...labels, UNTYPED].map((label) => this.#spell("entities", label));
    const own = labels.length > 0 && open ? spelled.slice(0, -1) : spelled;
    return own.find((type) => entities.has(type)) ?? (open ? spelled[0] : undefined);
  }

  relationOf(name: string): string {
    return this.#spell("relations", name.trim() || "RELATES_TO");
  }

  /** Why a fact cannot be of this relation, if it cannot. */
  misfit(relation: string, subject: string, object: string, ends: boolean): string | undefined {
    const declared = this.#ontology.relations.get(relation);
    if (!declared) return this.#ontology.open ? undefined : "Facts of a relation that the ontology lacks";
    const admits = (types: readonly string[], type: string): boolean => types.length === 0 || types.includes(type);
    if (!admits(declared.from, subject) || !admits(declared.to, object)) {
      return `${relation} facts between types that the ontology does not allow it`;
    }
    return declared.event && ends ? `${relation} facts that end, which an event does not` : undefined;
  }

  #spell(of: "entities" | "relations", name: string): string {
    const known = this.#spellings[of];
    const spelled = known.get(name) ?? spellingOf(name, [...this.#ontology[of].keys()]) ?? name.slice(0, LONGEST.label);
    known.set(name, spelled);
    return spelled;
  }
}

export interface Sorted {
  readonly kept: Attributes;
  readonly refused: Attributes;
}

/** Each is checked alone, so that one bad value costs no other. */
export function sortAttributes(properties: Attributes, set: AttributeSet): Sorted {
  const kept: Record<string, Json> = {};
  const refused: [string, Json][] = [];
  for (const [name, value] of Object.entries(properties)) {
    try {
      Object.assign(kept, checkAttributes({ [name]: value }, set));
    } catch (error) {
      if (!(error instanceof ErstwhileError)) throw error;
      refused.push([name, value]);
    }
  }
  return { kept, refused: Object.fromEntries(refused) };
}
