import { badInput, quoted } from "@erstwhile/core";
import { isGraphqlName } from "./spelling.ts";

export interface NameRequest {
  readonly wanted: string;
  /** Used when `wanted` is taken, with a number after it if that is taken too. */
  readonly fallback: string;
  /** The name in the ontology, which settles ties. */
  readonly source: string;
  /** Requests of a lower rank go first. */
  readonly rank?: number;
  /** The setting that chose `wanted`, such as `Person.plural`. Such a name is granted or refused, never changed. */
  readonly chosenBy?: string;
}

/** Shorter names go first, so that `Person` has `PersonConnection` before a type of that name asks for it. */
function byPriority(a: NameRequest, b: NameRequest): number {
  return (
    Number(a.chosenBy === undefined) - Number(b.chosenBy === undefined) ||
    (a.rank ?? 0) - (b.rank ?? 0) ||
    a.wanted.length - b.wanted.length ||
    Number(a.wanted !== a.source) - Number(b.wanted !== b.source) ||
    Number(a.source > b.source) - Number(a.source < b.source)
  );
}

/** Names that must all differ. Whoever has a name also has that name followed by each of `suffixes`. */
export class Namespace {
  readonly #taken = new Set<string>();
  readonly #suffixes: readonly string[];

  constructor(reserved: readonly string[], suffixes: readonly string[] = [""]) {
    this.#suffixes = suffixes;
    for (const name of reserved) for (const suffix of suffixes) this.#taken.add(name + suffix);
  }

  /** Grants all wanted names before any fallback. The result does not depend on the order of `requests`. */
  assign(requests: readonly NameRequest[]): (request: NameRequest) => string {
    const refused = requests.toSorted(byPriority).filter((request) => !this.#grant(request));
    const fallbacks = new Map(refused.map((request) => [request, this.#takeNumbered(request.fallback)]));
    return (request) => fallbacks.get(request) ?? request.wanted;
  }

  #grant({ wanted, chosenBy }: NameRequest): boolean {
    if (chosenBy === undefined) return this.#take(wanted);
    if (isGraphqlName(wanted) && this.#take(wanted)) return true;
    const fault = isGraphqlName(wanted) ? "is reserved or already in use" : "is not a GraphQL name";
    throw badInput(`${chosenBy} gives ${quoted(wanted)}, which ${fault}. Choose another name, or leave it out.`);
  }

  #take(name: string): boolean {
    const family = this.#suffixes.map((suffix) => name + suffix);
    if (family.some((member) => this.#taken.has(member))) return false;
    for (const member of family) this.#taken.add(member);
    return true;
  }

  #takeNumbered(name: string): string {
    let candidate = name;
    for (let number = 2; !this.#take(candidate); number++) candidate = `${name}${number}`;
    return candidate;
  }
}
