import { type Recorded, recorded, type Tables } from "../table.ts";

/** One division of a group into communities. It is in effect from its `asOf` until that of the next. */
export interface BuildRow {
  readonly id: string;
  /** The moment in the world whose valid facts it divided. */
  readonly asOf: number;
  /** The commit that published it, or FOREVER while its members are being stored. */
  readonly recordedAt: number;
  readonly modularity: number;
}

/** A community in one build. As with an entity, at most one row of an id matches any `asOf` and `knownAt`. */
export interface CommunityRow extends Recorded {
  readonly id: string;
  readonly build: string;
  readonly validFrom: number;
  readonly validTo: number;
  /** Its place in the build, the largest first. */
  readonly rank: number;
  /** The text as of the build, to find it by. Readers are shown text that is checked against their own clocks. */
  readonly name: string;
  readonly summary: string;
  /** Whether a model wrote the text. */
  readonly written: boolean;
  /** A digest of the names and sentences that the text was made from. */
  readonly basis: string;
  /** The ids of the facts that describe it best. */
  readonly facts: readonly string[];
  /** The communities that it shares the most facts with, and how many. */
  readonly links: readonly (readonly [community: string, facts: number])[];
}

/** It counts only while its entity exists, so a merge and its undoing need not touch it. */
export interface MemberRow {
  readonly entity: string;
  readonly build: string;
  readonly community: string;
  /** Its place in the community, the best connected first. Those that joined after the build come last. */
  readonly rank: number;
  readonly recordedAt: number;
}

export interface CommunityRows {
  builds: BuildRow;
  communities: CommunityRow;
  members: MemberRow;
}

export const communityTables = {
  builds: {
    columns: { id: "text", asOf: "number", recordedAt: "number", modularity: "number" },
    indexes: { key: ["id"], byTime: ["asOf", "recordedAt"] },
  },
  communities: {
    columns: {
      id: "text",
      build: "text",
      validFrom: "number",
      validTo: "number",
      rank: "number",
      name: "text",
      summary: "text",
      written: "boolean",
      basis: "text",
      facts: "json",
      links: "json",
      ...recorded,
    },
    indexes: { key: ["id", "recordedFrom", "validFrom"], byBuild: ["build", "rank"] },
    costlyToFetch: true,
  },
  members: {
    columns: { entity: "text", build: "text", community: "text", rank: "number", recordedAt: "number" },
    indexes: { key: ["entity", "build"], byCommunity: ["build", "community", "rank", "entity"] },
  },
} as const satisfies Tables<CommunityRows>;
