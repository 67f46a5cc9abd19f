/** A decision's place in the queue. `doubt` runs from 0 to 1, and `impact` counts the facts or mentions at stake. */
export function priorityOf(doubt: number, impact: number): number {
  return Math.round(doubt * Math.log2(2 + impact) * 1000) / 1000;
}
