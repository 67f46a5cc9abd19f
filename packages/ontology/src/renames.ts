/** What the user says has been renamed. Nothing is ever guessed to be. */
export interface Renames {
  readonly types?: readonly (readonly [from: string, to: string])[];
  readonly relations?: readonly (readonly [from: string, to: string])[];
  /** The owner is an entity type or a relation, by its new name. */
  readonly attributes?: readonly (readonly [owner: string, from: string, to: string])[];
}

/** Gives the new name of anything, renamed or not. */
export class Renaming {
  readonly #renames: Renames;

  constructor(renames: Renames) {
    this.#renames = renames;
  }

  type(name: string): string {
    return this.#renames.types?.find(([from]) => from === name)?.[1] ?? name;
  }

  relation(name: string): string {
    return this.#renames.relations?.find(([from]) => from === name)?.[1] ?? name;
  }

  attribute(newOwner: string, name: string): string {
    return this.#renames.attributes?.find(([owner, from]) => owner === newOwner && from === name)?.[2] ?? name;
  }

  /** Sorted by name, as checked attributes are. Where both names have a value, that of the renamed attribute stands. */
  attributes<Value>(newOwner: string, values: Readonly<Record<string, Value>>): Record<string, Value> {
    const entries = Object.entries(values).map(
      ([name, value]) => [name, this.attribute(newOwner, name), value] as const,
    );
    entries.sort((a, b) => Number(a[0] !== a[1]) - Number(b[0] !== b[1]));
    const renamed = new Map(entries.map(([, name, value]) => [name, value]));
    return Object.fromEntries([...renamed].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
