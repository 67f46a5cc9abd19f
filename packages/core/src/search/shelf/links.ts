import { Column } from "./column.ts";

/** Which entities the documents of facts join. An entity's documents form a chain, the newest first. */
export class Links {
  readonly #numbers = new Map<string, number>();
  readonly #ids: string[] = [];
  /** A place is twice a document's number for its subject, and one more for its object. Chains hold places plus one. */
  readonly #entityAt = new Column(new Int32Array(0));
  readonly #next = new Column(new Int32Array(0));
  readonly #first = new Column(new Int32Array(0));

  add(doc: number, ends: readonly string[]): void {
    ends.forEach((id, side) => {
      const entity = this.#numbers.get(id) ?? this.#ids.push(id) - 1;
      this.#numbers.set(id, entity);
      this.#entityAt.set(2 * doc + side, entity);
      this.#next.set(2 * doc + side, this.#first.get(entity));
      this.#first.set(entity, 2 * doc + side + 1);
    });
  }

  ends(doc: number): string[] {
    return [0, 1].map((side) => this.#ids[this.#entityAt.get(2 * doc + side)] as string);
  }

  /** Visits each document at an entity, with the id at its other end, until `visit` returns true. */
  some(id: string, visit: (doc: number, other: string) => boolean | undefined): boolean {
    const entity = this.#numbers.get(id);
    if (entity === undefined) return false;
    const [next, entityAt] = [this.#next.cells, this.#entityAt.cells];
    for (let place = this.#first.get(entity) - 1; place >= 0; place = (next[place] as number) - 1) {
      if (visit(place >> 1, this.#ids[entityAt[place ^ 1] as number] as string)) return true;
    }
    return false;
  }
}
