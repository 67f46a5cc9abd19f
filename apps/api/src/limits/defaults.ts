// It imports nothing, since the CLI reads it to print its help. Each limit is explained in docs/limits.md.
export const DEFAULT_LIMITS = {
  "body-mib": 16,
  "body-values": 500_000,
  "body-objects": 100_000,
  "query-length": 2_000_000,
  tokens: 100_000,
  depth: 25,
  aliases: 500,
  fields: 10_000,
  cost: 10_000_000,
  rows: 250_000,
  "answer-values": 1_000_000,
  "answer-length": 32_000_000,
  subscriptions: 1000,
  rate: 30_000,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;
export type LimitName = keyof Limits;
