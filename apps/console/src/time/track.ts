import type { Bucket } from "./activity.ts";
import { DAY } from "./dates.ts";

/** The slider's range, in whole steps since 1970. */
export interface Track {
  readonly step: number;
  readonly min: number;
  readonly max: number;
}

const [HOUR, MINUTE] = [DAY / 24, DAY / 1440];

/** It ignores the clock itself, or the track would stretch under the pointer. */
export function trackOf(buckets: readonly Bucket[], now: number): Track {
  const first = Math.min(buckets[0]?.from ?? now - 3650 * DAY, now);
  const last = buckets.at(-1)?.to ?? now;
  // It reaches the present, unless most of it would then be empty. Its last step means now either way.
  const end = now - last < 2 * (last - first) ? Math.max(now, last) : last;
  const step = end - first > 20 * DAY ? DAY : end - first > DAY ? HOUR : MINUTE;
  const margin = Math.ceil((end - first) / step / 50) || 1;
  return { step, min: Math.floor(first / step) - margin, max: Math.floor(end / step) + (end === now ? 0 : margin) };
}
