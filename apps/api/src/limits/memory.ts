import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Shares of the heap's limit. The rest is for the step between two looks, and for writing the answer out. */
const [WORTH_COLLECTING, FULL] = [0.68, 0.6];

function usedShare(): number {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return used / limit;
}

/** Whether the heap is nearly full of what is still needed. Running out would end the process, and every request. */
export function isShortOfMemory(): boolean {
  if (usedShare() < WORTH_COLLECTING) return false;
  // Only a collection tells what is needed from what an earlier request left behind.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return usedShare() > FULL;
}
