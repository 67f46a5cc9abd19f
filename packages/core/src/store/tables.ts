import type { Tables } from "./table.ts";
import { type CommitRows, commitTables } from "./tables/commits.ts";
import { type CommunityRows, communityTables } from "./tables/communities.ts";
import { type DecisionRows, decisionTables } from "./tables/decisions.ts";
import { type EpisodeRows, episodeTables } from "./tables/episodes.ts";
import { type FactRows, factTables } from "./tables/facts.ts";
import { type GraphitiRows, graphitiTables } from "./tables/graphiti.ts";
import { type IdentityRows, identityTables } from "./tables/identity.ts";
import { type ImportRows, importTables } from "./tables/imports.ts";
import { type MatchingRows, matchingTables } from "./tables/matching.ts";
import { type OntologyRows, ontologyTables } from "./tables/ontologies.ts";
import { type SearchRows, searchTables } from "./tables/search.ts";

export type { ColumnType, Table } from "./table.ts";

export interface Rows
  extends CommitRows,
    EpisodeRows,
    IdentityRows,
    MatchingRows,
    FactRows,
    DecisionRows,
    SearchRows,
    CommunityRows,
    ImportRows,
    GraphitiRows,
    OntologyRows {}

export type TableName = keyof Rows;
export type Column<T extends TableName> = keyof Rows[T] & string;

/** Every kind of row, with the ways to find it. Each store builds its own layout from this one description. */
export const tables = {
  ...commitTables,
  ...episodeTables,
  ...identityTables,
  ...matchingTables,
  ...factTables,
  ...decisionTables,
  ...searchTables,
  ...communityTables,
  ...importTables,
  ...graphitiTables,
  ...ontologyTables,
} as const satisfies Tables<Rows>;

export type IndexName<T extends TableName> = keyof (typeof tables)[T]["indexes"] & string;
