import type { Draft } from "../ledger/draft.ts";
import type { ModelTask } from "../models/model-options.ts";
import { addUsage, NO_USAGE, type Usage } from "../models/usage.ts";
import type { BatchingReader } from "../store/batching-reader.ts";

/** Adds to what the group has spent. Flush before adding to the same task again. */
export async function spend(task: ModelTask, usage: Usage, draft: Draft): Promise<void> {
  if (usage.calls === 0) return;
  const [earlier] = await draft.find("usage", { index: "key", where: { task } });
  if (earlier) draft.update("usage", { task, ...addUsage(earlier, usage) });
  else draft.insert("usage", { task, ...usage });
}

export async function spentByGroup(reader: BatchingReader): Promise<Usage> {
  return (await reader.find("usage", { index: "key", where: {} })).reduce(addUsage, NO_USAGE);
}

export function isOverBudget({ inputTokens, outputTokens }: Usage, budget: number): boolean {
  return inputTokens + outputTokens >= budget;
}
