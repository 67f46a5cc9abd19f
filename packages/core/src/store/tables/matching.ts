import type { Tables } from "../table.ts";

/** Something that entities of one type can share, such as a word of a name or an attribute's value. */
export interface MatchTermRow {
  /** A digest of the type and the term. */
  readonly term: string;
  /** How many entities hold it. */
  readonly count: number;
  /** The ids of its first few holders, with spaces between them. */
  readonly holders: string;
}

export interface MatchingRows {
  matchTerms: MatchTermRow;
}

export const matchingTables = {
  matchTerms: {
    columns: { term: "text", count: "number", holders: "text" },
    indexes: { key: ["term"] },
  },
} as const satisfies Tables<MatchingRows>;
