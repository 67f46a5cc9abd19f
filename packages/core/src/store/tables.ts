import type {
  AliasRow,
  ClaimRow,
  CommitRow,
  DecisionRow,
  EntityRow,
  EpisodeRow,
  EvidenceRow,
  FactRow,
  MentionRow,
  ValueRow,
} from "./rows.ts";
import type { HandleRow, ProfileRow, SpellingRow, StatementRow } from "./working-rows.ts";

export interface Rows {
  commits: CommitRow;
  episodes: EpisodeRow;
  mentions: MentionRow;
  claims: ClaimRow;
  entities: EntityRow;
  aliases: AliasRow;
  facts: FactRow;
  values: ValueRow;
  evidence: EvidenceRow;
  decisions: DecisionRow;
  handles: HandleRow;
  profiles: ProfileRow;
  spellings: SpellingRow;
  statements: StatementRow;
}

export type TableName = keyof Rows;
export type Column<T extends TableName> = keyof Rows[T] & string;

/** A `?` marks a column that may be null. An index leaves out the rows that have a null in any of its columns. */
export type ColumnType = "text" | "text?" | "number" | "number?" | "boolean" | "json";

export interface Table<Name extends string = string> {
  readonly columns: Readonly<Record<Name, ColumnType>>;
  /** `key` identifies a row within its group. Every index starts with the group, which is not listed. */
  readonly indexes: { readonly key: readonly Name[] } & Readonly<Record<string, readonly Name[]>>;
  /** Whether its rows are large, or reads pass over many of them in an index. */
  readonly costlyToFetch?: boolean;
}

const recorded = { recordedFrom: "number", recordedTo: "number" } as const;
const interval = {
  validFrom: "number",
  validFromPrecision: "text?",
  validFromInferred: "boolean",
  validTo: "number",
  validToPrecision: "text?",
} as const;
const version = { id: "text", subject: "text", relation: "text", ...interval, ...recorded } as const;

/**
 * Current facts come apart from history and from what has lapsed, each part in the order of a page. The last
 * columns let a read pass over a fact on both clocks without fetching it.
 */
const byStart = ["recordedTo", "lapsed", "validFrom", "id", "until", "recordedFrom"] as const;

/** Every kind of row, with the ways to find it. Each store builds its own layout from this one description. */
export const tables = {
  commits: {
    columns: { recordedAt: "number", kind: "text", about: "text" },
    indexes: { key: ["recordedAt"] },
  },
  episodes: {
    columns: {
      id: "text",
      key: "text?",
      fingerprint: "text",
      source: "text",
      content: "text",
      referenceTime: "number",
      referencePrecision: "text",
      referenceOffset: "number",
      status: "text",
      error: "text?",
      recordedAt: "number",
      appliedAt: "number?",
    },
    indexes: { key: ["id"], byKey: ["key"], byTime: ["referenceTime", "id"], byStatus: ["status", "id"] },
    costlyToFetch: true,
  },
  mentions: {
    columns: {
      id: "text",
      episode: "text",
      entity: "text",
      type: "text",
      name: "text",
      key: "text?",
      attributes: "json",
      stated: "number",
      ...recorded,
    },
    indexes: { key: ["id", "recordedFrom"], byEntity: ["entity", "stated", "episode"] },
  },
  claims: {
    columns: {
      id: "text",
      episode: "text",
      subjectMention: "text",
      objectMention: "text?",
      relation: "text",
      attributes: "json",
      sentence: "text?",
      quote: "text?",
      kind: "text",
      ...interval,
      extracted: "boolean",
      stated: "number",
      recordedAt: "number",
      retractedAt: "number?",
      statement: "text?",
    },
    indexes: { key: ["id"], byStatement: ["statement"] },
  },
  entities: {
    columns: {
      id: "text",
      type: "text",
      name: "text",
      normalName: "text",
      validFrom: "number",
      validTo: "number",
      ...recorded,
    },
    indexes: {
      key: ["id", "recordedFrom", "validFrom"],
      byName: ["normalName", "id"],
      byType: ["type", "normalName", "id"],
    },
  },
  aliases: {
    columns: { entity: "text", name: "text", normalName: "text", ...recorded },
    indexes: { key: ["entity", "name", "recordedFrom"], byName: ["normalName"] },
  },
  facts: {
    columns: {
      ...version,
      object: "text",
      sentence: "text?",
      attributes: "json",
      disputed: "boolean",
      until: "number",
      lapsed: "boolean",
      marks: "json",
    },
    indexes: {
      key: ["id", "recordedFrom"],
      byStart,
      byRelation: ["relation", ...byStart],
      bySubject: ["subject", ...byStart],
      // With the subject at hand, a count of the facts at either end leaves out self-loops without reading rows.
      byObject: ["object", ...byStart, "subject"],
      bySubjectRelation: ["subject", "relation", ...byStart],
      byObjectRelation: ["object", "relation", ...byStart, "subject"],
    },
    costlyToFetch: true,
  },
  values: {
    columns: { ...version, value: "json", since: "number" },
    indexes: { key: ["id", "recordedFrom"], bySubject: ["subject", "relation", "recordedTo", "validTo"] },
  },
  evidence: {
    columns: { fact: "text", claim: "text", episode: "text", stated: "number", ...recorded },
    indexes: { key: ["fact", "stated", "episode", "claim", "recordedFrom"], byEpisode: ["episode"] },
  },
  decisions: {
    columns: {
      id: "text",
      kind: "text",
      status: "text",
      rule: "text",
      flags: "json",
      about: "text",
      at: "number",
      loserFact: "text?",
      loserClaim: "text",
      winnerFact: "text?",
      winnerClaim: "text",
      ...recorded,
    },
    indexes: {
      key: ["id", "recordedFrom"],
      byAbout: ["about", "recordedTo", "at"],
      byLoser: ["loserFact"],
      byTime: ["recordedTo", "recordedFrom", "id"],
    },
  },
  handles: {
    columns: { handle: "text", entity: "text" },
    indexes: { key: ["handle", "entity"] },
  },
  profiles: {
    columns: { id: "text", profile: "json" },
    indexes: { key: ["id"] },
  },
  spellings: {
    columns: { entity: "text", name: "text", count: "number" },
    indexes: { key: ["entity", "name"] },
  },
  statements: {
    columns: {
      id: "text",
      triple: "text",
      slot: "text",
      otherSlot: "text?",
      role: "text",
      at: "number",
      reach: "number",
      endStated: "number?",
      body: "json",
    },
    indexes: {
      key: ["id"],
      bySlot: ["slot", "reach", "at"],
      byOtherSlot: ["otherSlot", "reach", "at"],
      byRole: ["triple", "role", "at"],
      byEndStated: ["triple", "endStated"],
    },
  },
} as const satisfies { readonly [T in TableName]: Table<Column<T>> };

export type IndexName<T extends TableName> = keyof (typeof tables)[T]["indexes"] & string;
