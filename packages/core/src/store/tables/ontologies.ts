import type { Attributes, Renames } from "@erstwhile/ontology";
import type { ClaimDates } from "../../ingest/dates.ts";
import type { Cell } from "../query.ts";
import type { Tables } from "../table.ts";

/** How far a migration has got. */
export interface Progress {
  /** The digest of the ontology that it leads to. */
  readonly to: string;
  readonly renames: Renames;
  /** The one recorded time of all that it changes. */
  readonly at: number;
  readonly batches: number;
  readonly step: number;
  /** The key of the last row that the step has dealt with. */
  readonly after: readonly Cell[] | null;
  /** What the group's `held` is to be. */
  readonly held: readonly string[];
  readonly claims: Readonly<Record<"setAside" | "restored" | "altered", number>>;
}

/** The ontology that a group's rows follow. A group has at most one. It is small, since a start reads every group's. */
export interface StandingRow {
  readonly id: 0;
  readonly digest: string;
  /** Where that ontology came from; see `sourceOf`. */
  readonly source: string | null;
  /** The types and relations under which claims are set aside or altered; see `heldUnder`. */
  readonly held: readonly string[];
  readonly migration: Progress | null;
}

export interface OntologyRow {
  readonly digest: string;
  /** Its JSON form, as text, which keeps the order of declaration. */
  readonly definition: string;
}

/** What a claim said, while the ontology makes it count as something else. */
export interface OriginalRow {
  readonly claim: string;
  readonly attributes: Attributes;
  readonly dates: ClaimDates;
}

export interface OntologyRows {
  standings: StandingRow;
  ontologies: OntologyRow;
  originals: OriginalRow;
}

export const ontologyTables = {
  standings: {
    columns: { id: "number", digest: "text", source: "text?", held: "json", migration: "json" },
    indexes: { key: ["id"] },
    opaque: ["held", "migration"],
  },
  ontologies: {
    columns: { digest: "text", definition: "text" },
    indexes: { key: ["digest"] },
  },
  originals: {
    columns: { claim: "text", attributes: "json", dates: "json" },
    indexes: { key: ["claim"] },
    opaque: ["attributes", "dates"],
  },
} as const satisfies Tables<OntologyRows>;
