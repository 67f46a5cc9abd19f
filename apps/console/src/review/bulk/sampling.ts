import { formatCount } from "../../ui/words.ts";

const RISK = 0.05;

/** A uniform sample without replacement. One seed always draws the same one, so a reload cannot draw an easier one. */
export function drawSample<Item>(items: readonly Item[], size: number, seed: number): Item[] {
  const random = mulberry32(seed);
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size)
    .map(({ item }) => item);
}

/**
 * The most misfits that the unseen items may hold, at 95% confidence, when a sample held `wrong` of them. It is the exact
 * hypergeometric bound, and holds only if the sample's size was fixed before anyone looked.
 */
export function mostUnseenWrong(total: number, sampled: number, wrong: number): number {
  const logFactorials = [0];
  for (let n = 1; n <= total; n++) logFactorials.push((logFactorials[n - 1] ?? 0) + Math.log(n));
  const logChoose = (n: number, k: number): number =>
    k > n ? -Infinity : (logFactorials[n] ?? 0) - (logFactorials[k] ?? 0) - (logFactorials[n - k] ?? 0);

  function chanceOfSoFew(allWrong: number): number {
    let chance = 0;
    for (let seen = 0; seen <= wrong; seen++) {
      const ways = logChoose(allWrong, seen) + logChoose(total - allWrong, sampled - seen);
      chance += Math.exp(ways - logChoose(total, sampled));
    }
    return chance;
  }

  let unseen = 0;
  while (unseen < total - sampled && chanceOfSoFew(wrong + unseen + 1) > RISK) unseen++;
  return unseen;
}

export function describeBound(unseen: number, most: number): string {
  if (unseen === 0) return "No decision is left unseen.";
  const share = Math.ceil((100 * most) / unseen);
  return `Up to ${formatCount(most)} of the ${formatCount(unseen)} unseen (${share}%) could still be wrong, at 95% confidence.`;
}

function mulberry32(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
