import { append } from "../collections.ts";
import type { Rivalry } from "./rivalry.ts";
import type { Statement } from "./statement.ts";

/** Statements filed by slot, in the order given. */
export class Slots {
  readonly #rivalry: Rivalry;
  readonly #filed = new Map<string, Statement[]>();
  readonly #arenas = new Map<string, (readonly Statement[])[]>();

  constructor(statements: Iterable<Statement>, rivalry: Rivalry) {
    this.#rivalry = rivalry;
    for (const statement of statements) {
      for (const slot of rivalry.slotsOf(statement)) if (slot) append(this.#filed, slot, statement);
    }
  }

  /** Lists that between them hold the statement's own triple and all of its rivals. */
  around(statement: Statement): readonly (readonly Statement[])[] {
    let lists = this.#arenas.get(statement.triple);
    if (!lists) {
      lists = [...this.#rivalry.arenaOf(statement).keys()].map((slot) => this.#filed.get(slot) ?? []);
      this.#arenas.set(statement.triple, lists);
    }
    return lists;
  }
}
