// "Both are true": a person's word that two sides are not rivals, whatever the ontology says.
import { isDeepStrictEqual } from "node:util";
import type { Attributes } from "@erstwhile/ontology";
import { digest } from "../ids.ts";
import type { VerdictRow } from "../store/rows.ts";
import type { Statement } from "./statement.ts";

export type Truce = Pick<VerdictRow, "loserTriple" | "winnerTriple" | "conflicts">;

/** Names each pair of values on which two claims disagree, whichever way round, without holding their text. */
export function conflictsOf(a: Attributes, b: Attributes): string[] {
  return Object.keys(a)
    .filter((name) => Object.hasOwn(b, name) && !isDeepStrictEqual(a[name], b[name]))
    .map((name) => digest([name, [digest([a[name]]), digest([b[name]])].sort()]));
}

export class Truces {
  /** For each triple, the others that it is at peace with. Under its own name are the conflicts that it allows. */
  readonly #allowed = new Map<string, Set<string>>();

  constructor(truces: Iterable<Truce>) {
    for (const { loserTriple, winnerTriple, conflicts } of truces) {
      if (loserTriple === winnerTriple) for (const conflict of conflicts) this.#allow(loserTriple, conflict);
      else {
        this.#allow(loserTriple, winnerTriple);
        this.#allow(winnerTriple, loserTriple);
      }
    }
  }

  /** Within one triple a truce covers only the values that were judged, so that a third still replaces both. */
  cover(a: Statement, b: Statement): boolean {
    const allowed = this.#allowed.get(a.triple);
    if (!allowed) return false;
    if (a.triple !== b.triple) return allowed.has(b.triple);
    return conflictsOf(a.attributes, b.attributes).every((conflict) => allowed.has(conflict));
  }

  #allow(triple: string, what: string): void {
    this.#allowed.set(triple, (this.#allowed.get(triple) ?? new Set<string>()).add(what));
  }
}
