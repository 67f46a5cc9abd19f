import type { ImportKind } from "./options.ts";

interface Fields {
  readonly required: readonly string[];
  /** Each field, with the other names that its column may have, the likeliest first. */
  readonly names: Readonly<Record<string, readonly string[]>>;
}

// "id" is no name for a key, since two files that number their rows would join strangers. "from" and "to" may be
// either dates or ends.
export const FIELDS: Readonly<Record<ImportKind, Fields>> = {
  facts: {
    required: ["subject", "relation", "object"],
    names: {
      subject: ["subjectName", "source"],
      subjectType: ["sourceType"],
      subjectKey: ["sourceKey"],
      subjectAttributes: [],
      relation: ["predicate", "relationship"],
      object: ["objectName", "target"],
      objectType: ["targetType"],
      objectKey: ["targetKey"],
      objectAttributes: [],
      validFrom: ["start", "startDate", "since", "date"],
      validTo: ["end", "endDate", "until", "validUntil"],
      sentence: [],
      attributes: [],
    },
  },
  entities: {
    required: ["name", "type"],
    names: { name: [], type: ["entityType"], key: [], attributesFrom: ["validFrom", "asOf"], attributes: [] },
  },
  episodes: {
    required: ["content"],
    names: {
      content: ["text", "message", "body"],
      referenceTime: ["timestamp", "time", "date", "sentAt", "createdAt"],
      speaker: ["author", "sender", "user", "from"],
      role: [],
      thread: ["conversation", "channel"],
      name: ["title"],
      key: [],
    },
  },
};

export const REJECTED_COLUMNS = ["rejected_line", "rejected_reason"] as const;

/** What a rejects file or an export adds, which says nothing about the world. */
export const BOOKKEEPING: ReadonlySet<string> = new Set(
  [
    ...REJECTED_COLUMNS,
    ...["fact_id", "subject_id", "object_id", "entity_id", "valid_from_inferred", "disputed", "recorded_from"],
  ].map(bare),
);

/** A label without its case, width, spaces and punctuation. */
export function bare(label: string): string {
  return label
    .normalize("NFKC")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "")
    .toLowerCase();
}

/** The name of an attribute that no ontology spells for us: "Start Year" and "start_year" are `startYear`. */
export function camelCase(label: string): string {
  const words = label
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase();
  return (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [label])
    .join(" ")
    .replace(/ (.)/gu, (_, first) => first.toUpperCase());
}
