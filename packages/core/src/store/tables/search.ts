import type { Tables } from "../table.ts";

export type SearchKind = "facts" | "entities" | "episodes" | "communities";

/** The ids that one commit touched, from which every process brings its index up to date. It holds no text. */
export interface SearchChangeRow {
  readonly recordedAt: number;
  /** `named` are the entities whose names changed, and with them the words of their facts. */
  readonly ids: Readonly<Record<SearchKind | "named", readonly string[]>>;
  /** Whether nothing may be kept of what these ids said before. */
  readonly erases: boolean;
}

/** The vector of one text of a fact, entity, episode or community. */
export interface EmbeddingRow {
  readonly kind: SearchKind;
  readonly owner: string;
  /** Of the text. */
  readonly digest: number;
  readonly model: string;
  /** The write that stored it. */
  readonly batch: number;
  /** A signed byte for each dimension, in base64. */
  readonly vector: string;
}

/** A group has at most one. */
export interface EmbeddingProgressRow {
  readonly id: 0;
  /** The latest write of vectors. */
  readonly batch: number;
  readonly model: string;
  /** The commit up to which `model` has embedded every text. */
  readonly doneAt: number | null;
}

export interface SearchRows {
  searchChanges: SearchChangeRow;
  embeddings: EmbeddingRow;
  embeddingProgress: EmbeddingProgressRow;
}

export const searchTables = {
  searchChanges: {
    columns: { recordedAt: "number", erases: "boolean", ids: "json" },
    indexes: { key: ["recordedAt"] },
    opaque: ["ids"],
    costlyToFetch: true,
  },
  embeddings: {
    columns: { kind: "text", owner: "text", digest: "number", model: "text", batch: "number", vector: "text" },
    indexes: { key: ["kind", "owner", "digest"], byDigest: ["digest"], byBatch: ["kind", "batch", "owner", "digest"] },
    costlyToFetch: true,
  },
  embeddingProgress: {
    columns: { id: "number", batch: "number", model: "text", doneAt: "number?" },
    indexes: { key: ["id"] },
  },
} as const satisfies Tables<SearchRows>;
