import type { Step } from "../fill-demo.ts";
import { founding } from "./1-founding.ts";
import { storm } from "./2-storm.ts";
import { homecoming } from "./3-homecoming.ts";
import { thread } from "./4-thread.ts";
import { verdicts } from "./5-verdicts.ts";

/** In date order, one step to a date. */
export const story: readonly Step[] = [
  ...founding,
  ...storm,
  ...homecoming,
  ...thread,
  ...verdicts,
  { date: "2025-07-09", communities: true },
];
