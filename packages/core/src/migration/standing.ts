// What a group remembers of its ontology, and whether another one fits it.
import {
  diffOntologies,
  formatChanges,
  type Ontology,
  type OntologyChange,
  ontologyFromJson,
  ontologyToJson,
  type Renames,
  sourceOf,
} from "@erstwhile/ontology";
import { LRUCache } from "lru-cache";
import { present } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import { digest } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Reader } from "../store/store.ts";
import type { StandingRow } from "../store/tables/ontologies.ts";

export interface Fit {
  readonly group: string;
  /** Where the group's own ontology came from. */
  readonly source: string | null;
  readonly changes: readonly OntologyChange[];
  /** MIGRATING: a migration has begun, and not finished. */
  readonly state: "FITS" | "CONFLICTS" | "MIGRATING";
}

export const STANDING = { index: "key", where: { id: 0 } } as const;

export async function standingOf(reader: Reader): Promise<StandingRow | undefined> {
  return (await reader.find("standings", [STANDING]))[0]?.[0];
}

export function heldUnder(of: OntologyChange["of"], name: string): string {
  return `${of} ${name}`;
}

/** An ontology that groups are to be served under. */
export class Target {
  readonly ontology: Ontology;
  readonly digest: string;
  readonly source: string | null;
  readonly #definition: string;
  readonly #earlier = new LRUCache<string, Ontology>({ max: 500 });

  constructor(ontology: Ontology) {
    this.ontology = ontology;
    this.source = sourceOf(ontology);
    this.#definition = JSON.stringify(ontologyToJson(ontology));
    this.digest = digest(this.#definition);
  }

  /** The ontology that a group has. Groups that share one share the cost of reading it. */
  async before({ digest }: StandingRow, reader: Reader): Promise<Ontology> {
    let ontology = digest === this.digest ? this.ontology : this.#earlier.get(digest);
    if (!ontology) {
      const [[row] = []] = await reader.find("ontologies", [{ index: "key", where: { digest } }]);
      ontology = this.#earlier.get(digest) ?? ontologyFromJson(JSON.parse(present(row).definition));
      this.#earlier.set(digest, ontology);
    }
    return ontology;
  }

  async fit(group: string, standing: StandingRow | undefined, reader: Reader, renames: Renames = {}): Promise<Fit> {
    const source = standing?.source ?? null;
    const changes = standing && standing.digest !== this.digest ? await this.#changes(standing, reader, renames) : [];
    const fits = changes.every(({ safe }) => safe);
    return { group, source, changes, state: standing?.migration ? "MIGRATING" : fits ? "FITS" : "CONFLICTS" };
  }

  /** Makes this the group's ontology. */
  record(standing: StandingRow | undefined, held: readonly string[], draft: Draft): void {
    const row = { id: 0, digest: this.digest, source: this.source ?? standing?.source ?? null, held } as const;
    draft[standing ? "update" : "insert"]("standings", { ...row, migration: null });
    if (standing?.digest === this.digest) return;
    if (standing) draft.remove("ontologies", { digest: standing.digest, definition: "" });
    draft.insert("ontologies", { digest: this.digest, definition: this.#definition });
  }

  /** An addition is not safe where it gives rules to what is stored, or room to what was set aside. */
  async #changes(standing: StandingRow, reader: Reader, renames: Renames): Promise<OntologyChange[]> {
    const before = await this.before(standing, reader);
    const changes = diffOntologies(before, this.ontology, renames);
    if (changes.some(({ safe }) => !safe)) return changes;
    return Promise.all(
      changes.map(async (change) => {
        const { of, name, declares, text } = change;
        const held = of === "ontology" ? standing.held.length > 0 : standing.held.includes(heldUnder(of, name));
        if (held && !change.wording) return { ...change, safe: false, text: `${text}, which may bring claims back` };
        const used = declares && before.open && (await isUsed(change, reader));
        return used ? { ...change, safe: false, text: `${text}, and already in use undeclared` } : change;
      }),
    );
  }
}

async function isUsed({ of, name }: OntologyChange, reader: Reader): Promise<boolean> {
  const [count] = await (of === "entity"
    ? reader.count("entities", [{ index: "byType", where: { type: name }, limit: 1 }])
    : reader.count("facts", [{ index: "byRelation", where: { relation: name }, limit: 1 }]));
  return Boolean(count);
}

/** Why a group that does not fit is not served, and what to do. */
export function refusalOf({ group, source, changes, state }: Fit): ErstwhileError {
  const command = `\`erstwhile ontology migrate --group ${quoted(group)}\``;
  if (state === "MIGRATING") {
    return new ErstwhileError(
      "UNAVAILABLE",
      `The migration of the group ${quoted(group)} has not finished. If it was interrupted, run ${command} again, with the same --ontology and --apply.`,
    );
  }
  const listed = changes.length > MOST_LISTED ? changes.filter(({ safe }) => !safe).slice(0, MOST_LISTED) : changes;
  const more = listed.length < changes.length ? `\n  and ${changes.length - listed.length} more` : "";
  return new ErstwhileError(
    "CONFLICT",
    `The group ${quoted(group)} was written under another ontology${source ? ` (${source})` : ""}. This one differs:\n${formatChanges(listed)}${more}\nServe it with its own ontology, or preview a migration with ${command} and this server's --ontology, --data and --store.`,
  );
}

const MOST_LISTED = 20;
