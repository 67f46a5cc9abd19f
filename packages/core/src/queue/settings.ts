import { bounded } from "../graph/page.ts";
import { QUEUE_DEFAULTS } from "./defaults.ts";

export interface QueueSettings {
  /** The most episodes that this process has the model read at once. With none, it leaves them to other processes. */
  readonly concurrency?: number;
  /** How often an episode is tried while the model is failing, before it is FAILED. */
  readonly attempts?: number;
  /** The wait before the first retry. It doubles with each. */
  readonly retryMs?: number;
  /** How long an episode stays with a process that has stopped renewing its lease. */
  readonly leaseMs?: number;
  /** How often to look for what other processes have committed. */
  readonly pollMs?: number;
  /** The tokens, in and out, after which a group's episodes wait. By default there is no limit. */
  readonly tokenBudget?: number;
  /** The most episodes that one group may have waiting for a model that is configured. */
  readonly capacity?: number;
  /** The only groups whose episodes this process extracts. By default, all. */
  readonly groups?: readonly string[];
}

export type Settings = Required<Omit<QueueSettings, "groups">> & Pick<QueueSettings, "groups">;

export function settingsOf(given: QueueSettings): Settings {
  const read = (name: keyof typeof QUEUE_DEFAULTS, least: number, most: number): number =>
    bounded(name, given[name] ?? QUEUE_DEFAULTS[name], least, most);
  return {
    concurrency: read("concurrency", 0, 500),
    attempts: read("attempts", 1, 1000),
    retryMs: read("retryMs", 1, 3_600_000),
    leaseMs: read("leaseMs", 100, 3_600_000),
    pollMs: read("pollMs", 1, 3_600_000),
    capacity: read("capacity", 1, Number.MAX_SAFE_INTEGER),
    tokenBudget: bounded("tokenBudget", given.tokenBudget ?? Number.MAX_SAFE_INTEGER, 0, Number.MAX_SAFE_INTEGER),
    groups: given.groups,
  };
}
