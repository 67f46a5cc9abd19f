import type { Precision } from "../../time/moment.ts";
import type { Tables } from "../table.ts";

export type EpisodeSource = "TEXT" | "MESSAGE" | "JSON" | "FACTS";

export type EpisodeStatus = "QUEUED" | "PROCESSING" | "AWAITING_MODEL" | "DONE" | "FAILED" | "RETRACTED";

export interface EpisodeRow {
  readonly id: string;
  readonly key: string | null;
  /** A digest of what was sent, to tell a repeat of `key` from a conflict. */
  readonly fingerprint: string;
  readonly source: EpisodeSource;
  readonly content: string;
  readonly referenceTime: number;
  readonly referencePrecision: Precision;
  /** Minutes ahead of UTC in which `referenceTime` was written. */
  readonly referenceOffset: number;
  readonly status: EpisodeStatus;
  readonly error: string | null;
  /** The commit that stored it. */
  readonly recordedAt: number;
  /** The commit that added its claims. */
  readonly appliedAt: number | null;
}

export interface EpisodeRows {
  episodes: EpisodeRow;
}

export const episodeTables = {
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
} as const satisfies Tables<EpisodeRows>;
