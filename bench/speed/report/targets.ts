import { type Measure, READS, type Row } from "./results.ts";

export interface Target {
  readonly measure: Measure;
  readonly against: "Graphiti" | "a tenth of the data" | "an empty request" | "nothing";
  /** Whether the ratio is the other figure over ours, or ours over the other. */
  readonly ratio: "other/ours" | "ours/other";
  readonly bound: "≥" | "≤";
  /** A store with no limit is only reported. */
  readonly limits: Partial<Record<Row["side"], number>>;
  /** The facts, in all groups, at which the limits apply. By default any number. */
  readonly at?: number;
}

const quicker = { against: "Graphiti", ratio: "other/ours", bound: "≥" } as const;
const higher = { against: "Graphiti", ratio: "ours/other", bound: "≥" } as const;
const within = { ratio: "ours/other", bound: "≤" } as const;

export const TARGETS: readonly Target[] = [
  { ...quicker, measure: "Hybrid search", limits: { sqlite: 50, neo4j: 10 }, at: 100_000 },
  { ...quicker, measure: "Search of a small group", limits: { sqlite: 5, neo4j: 2 }, at: 100_000 },
  { ...quicker, measure: "Search around a hub", limits: { sqlite: 50, neo4j: 10 }, at: 100_000 },
  { ...quicker, measure: "First search of a small group", limits: {} },
  { ...quicker, measure: "First search after a start, ms", limits: {} },
  { ...higher, measure: "Text episodes a second", limits: { sqlite: 10, neo4j: 5 }, at: 100_000 },
  { ...quicker, measure: "Model calls an episode", limits: { sqlite: 8, neo4j: 8 } },
  { ...quicker, measure: "Input tokens an episode", limits: { sqlite: 4, neo4j: 4 } },
  { ...higher, measure: "Typed facts a second", limits: { sqlite: 5, neo4j: 1 } },
  { ...higher, measure: "Typed facts a second, until all have vectors", limits: {} },
  ...READS.map(
    (measure): Target => ({ ...within, measure, against: "a tenth of the data", limits: { sqlite: 2, neo4j: 2 } }),
  ),
  ...READS.map((measure): Target => ({ ...within, measure, against: "an empty request", limits: { sqlite: 3 } })),
  { ...within, measure: "Hybrid search", against: "a tenth of the data", limits: { sqlite: 5 }, at: 1_000_000 },
  { ...within, measure: "Server memory, MB", against: "nothing", limits: { sqlite: 1000, neo4j: 500 }, at: 1_000_000 },
];
