import { type AttributeSet, type Field, type Ontology, storedTypeOf } from "@erstwhile/ontology";
import { bare } from "./fields.ts";

/** Keeps a column of free text, taken for types by mistake, from filling the memory. */
const MOST_SPELLINGS = 5000;
const MOST_LISTED = 20;

/** The ontology's spelling of a file's types, relations and attributes, and a note of those that it lacks. */
export class Vocabulary {
  readonly undeclared = new Set<string>();
  /** Columns with values that had no attribute to go to, each with the types that lack it. */
  readonly ignored = new Map<string, Set<string>>();
  readonly type: (label: string) => string;
  readonly relation: (label: string) => string;
  readonly #any: AttributeSet;
  readonly #fields = new Map<AttributeSet, Map<string, Field>>();

  constructor(ontology: Ontology) {
    this.type = this.#speller(ontology.entities, ontology);
    this.relation = this.#speller(ontology.relations, ontology);
    this.#any = storedTypeOf(ontology, "").attributes;
  }

  attribute(set: AttributeSet, bareName: string): Field | undefined {
    const fields = this.#fields.get(set) ?? new Map(set.fields.map((field) => [bare(field.name), field]));
    this.#fields.set(set, fields);
    return fields.get(bareName);
  }

  takesAny(set: AttributeSet): boolean {
    return set === this.#any;
  }

  ignore(column: string, type: string): void {
    const types = this.ignored.get(column) ?? new Set();
    if (this.ignored.size < MOST_LISTED) this.ignored.set(column, types);
    types.add(type);
  }

  /** A label that is not declared is spelled as the file first has it. */
  #speller(declared: ReadonlyMap<string, unknown>, { open }: Ontology): (label: string) => string {
    const spellings = new Map([...declared.keys()].map((name) => [bare(name), name]));
    return (label) => {
      if (declared.has(label)) return label;
      const known = spellings.get(bare(label));
      if (known !== undefined) return known;
      if (spellings.size < MOST_SPELLINGS && bare(label) !== "") spellings.set(bare(label), label);
      if (open && this.undeclared.size < MOST_LISTED) this.undeclared.add(label);
      return label;
    };
  }
}
