import type { QueueSettings } from "@erstwhile/core";
import { QUEUE_DEFAULTS } from "@erstwhile/core/queue/defaults";
import { InvalidArgumentError, Option } from "commander";

export interface QueueFlags {
  readonly concurrency?: number;
  readonly attempts?: number;
  readonly leaseMs?: number;
  readonly maxQueue?: number;
  readonly tokenBudget?: number;
  readonly extractGroup?: readonly string[];
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function queueOptions(): Option[] {
  const count = (flags: string, description: string, byDefault?: number): Option =>
    new Option(flags, description).default(byDefault).argParser(parseCount);
  const { concurrency, attempts, leaseMs, capacity } = QUEUE_DEFAULTS;
  return [
    count("--concurrency <n>", "how many episodes the model reads at once", concurrency).env("ERSTWHILE_CONCURRENCY"),
    count("--attempts <n>", "how often an episode is tried while the model is failing", attempts),
    count("--lease-ms <n>", "how long an episode stays with a process that has died", leaseMs),
    count("--max-queue <n>", "how many episodes of one group may wait for a configured model", capacity),
    count("--token-budget <n>", "the tokens after which a group's episodes wait (default: no limit)").env(
      "ERSTWHILE_TOKEN_BUDGET",
    ),
    new Option(
      "--extract-group <name>",
      "extract only this group's episodes; may be repeated (default: all)",
    ).argParser((name: string, names: string[] = []): string[] => [...names, name]),
  ];
}

export function queueSettingsOf(flags: QueueFlags): QueueSettings {
  const { concurrency, attempts, leaseMs, tokenBudget, extractGroup, maxQueue } = flags;
  return { concurrency, attempts, leaseMs, tokenBudget, groups: extractGroup, capacity: maxQueue };
}
