// It imports nothing, since the CLI reads it to print its help.
export const QUEUE_DEFAULTS = {
  concurrency: 16,
  attempts: 6,
  retryMs: 500,
  leaseMs: 10_000,
  pollMs: 500,
  capacity: 100_000,
} as const;
