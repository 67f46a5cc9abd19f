import type { Tables } from "../table.ts";

export type CommitKind =
  | "ADD_FACTS"
  | "ADD_EPISODE"
  | "EXTRACTION"
  | "REQUEUE"
  | "SUMMARY"
  | "END_FACT"
  | "RETRACT_FACT"
  | "RETRACT_EPISODE"
  | "MERGE"
  | "EDIT_ENTITY"
  | "RESOLVE"
  | "REVIEW"
  | "UNDO"
  | "ERASE"
  | "MIGRATE"
  | "COMMUNITIES"
  | "FROM_GRAPHITI"
  | "RESTORE";

/** The ledger's record that something changed. */
export interface CommitRow {
  readonly recordedAt: number;
  readonly kind: CommitKind;
  /** The id of the episode, fact, entity or decision that it concerns. Several ids have spaces between them. */
  readonly about: string;
}

export interface CommitRows {
  commits: CommitRow;
}

export const commitTables = {
  commits: {
    columns: { recordedAt: "number", kind: "text", about: "text" },
    indexes: { key: ["recordedAt"] },
  },
} as const satisfies Tables<CommitRows>;
