const MOST_EXAMPLES = 10;

export interface Finding {
  /** SET_ASIDE: it stays in Graphiti only. CHANGED: it came across, in another form. */
  readonly kind: "SET_ASIDE" | "CHANGED";
  /** It may name what the ontology declares, but quotes none of the data. */
  readonly reason: string;
  readonly count: number;
  /** Graphiti's uuids of the first few. */
  readonly examples: readonly string[];
}

export interface Counts {
  readonly entities: number;
  readonly facts: number;
  readonly episodes: number;
  readonly sagas: number;
}

export interface GraphitiReport {
  readonly found: Counts;
  readonly migrated: Counts;
  readonly findings: readonly Finding[];
}

export class Findings {
  readonly #byReason: Map<string, Finding>;

  constructor(earlier: readonly Finding[] = []) {
    this.#byReason = new Map(earlier.map((finding) => [finding.reason, finding]));
  }

  setAside(reason: string, uuid: string): void {
    this.#add("SET_ASIDE", reason, uuid);
  }

  changed(reason: string, uuid: string): void {
    this.#add("CHANGED", reason, uuid);
  }

  list(): Finding[] {
    return [...this.#byReason.values()];
  }

  #add(kind: Finding["kind"], reason: string, uuid: string): void {
    const { count = 0, examples = [] } = this.#byReason.get(reason) ?? {};
    const more = examples.length < MOST_EXAMPLES ? [...examples, uuid] : examples;
    this.#byReason.set(reason, { kind, reason, count: count + 1, examples: more });
  }
}
