export interface Timing {
  readonly p50: number;
  readonly p95: number;
  readonly samples: number;
}

const MOST = 1000;
const LEAST = 5;

export function timingOf(times: readonly number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  const rank = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN;
  return { p50: rank(0.5), p95: rank(0.95), samples: sorted.length };
}

/** Takes turns until the time is spent, but at least `least` and at most `most` of them. */
export async function repeat<Result>(
  { seconds, least, most }: { seconds: number; least: number; most: number },
  work: (turn: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const end = performance.now() + seconds * 1000;
  while (results.length < least || (results.length < most && performance.now() < end)) {
    results.push(await work(results.length));
  }
  return results;
}

/** `work` returns its milliseconds. The warm-up has turns of its own, so that no measured answer is in a cache. */
export async function sample(seconds: number, work: (turn: number) => Promise<number>): Promise<Timing> {
  await repeat({ seconds: seconds / 3, least: 2, most: MOST / 2 }, (turn) => work(MOST + turn));
  return timingOf(await repeat({ seconds, least: LEAST, most: MOST }, work));
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
