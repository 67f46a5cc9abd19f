export interface Thing {
  readonly type: string;
  /** Unique, so it is also the key. */
  readonly name: string;
}

export interface Statement {
  readonly subject: Thing;
  readonly relation: string;
  readonly object: Thing;
  readonly sentence: string;
  /** What someone who is looking for it would type. */
  readonly query: string;
  readonly validFrom: string;
  /** The end that other statements imply. Erstwhile works it out, and Graphiti is told. */
  readonly endsAt?: string;
  /** It is stated after the rest of its batch. */
  readonly corrects?: boolean;
}

export interface Source {
  readonly name: "generated" | "icews18";
  /** An ontology, as JSON. */
  readonly ontology: object;
  readonly most: number;
  at(n: number): Statement;
}

/** The first `groups` × `size` statements of a source, dealt into groups in order. */
export interface Dataset {
  readonly name: string;
  readonly source: Source;
  readonly groups: number;
  readonly size: number;
}

/** Every statement has begun by then, and no text episode has. */
export const PRESENT = "2025-01-01";

export function datasetOf(source: Source, size: number, groups = 1): Dataset {
  if (groups * size > source.most) throw new Error(`${source.name} has only ${source.most} facts.`);
  return { name: `facts_${groups}x${size}`, source, groups, size };
}

/** It has no hyphen, at which Graphiti's full-text index would split it. */
export function groupOf({ name, size }: Dataset, n = 0): string {
  return `${name}_${Math.floor(n / size)}`;
}

export function* statementsOf({ source }: Dataset, from: number, count: number): Generator<Statement> {
  for (let n = from; n < from + count; n++) yield source.at(n);
}

export function holds({ validFrom, endsAt }: Statement, at: string): boolean {
  return validFrom <= at && (endsAt === undefined || endsAt > at);
}

/** The `turn`th of a sequence of statements that hold at present, spread over the dataset. */
export function pick(dataset: Dataset, turn: number): { n: number; statement: Statement } {
  const total = dataset.groups * dataset.size;
  for (let n = (turn * 104_729) % total; ; n = (n + 1) % total) {
    const statement = dataset.source.at(n);
    if (holds(statement, PRESENT)) return { n, statement };
  }
}

/** The entities of the first group, those with the most statements first. */
export function hubsOf(dataset: Dataset): Thing[] {
  const degrees = new Map<string, { thing: Thing; degree: number }>();
  for (const { subject, object } of statementsOf(dataset, 0, dataset.size)) {
    for (const thing of [subject, object]) {
      degrees.set(thing.name, { thing, degree: (degrees.get(thing.name)?.degree ?? 0) + 1 });
    }
  }
  return [...degrees.values()].sort((a, b) => b.degree - a.degree).map(({ thing }) => thing);
}
