/** What each signal can add to a score. bench/search measures those that conversations have. */
export const WEIGHTS = {
  keyword: 0.5,
  vector: 0.5,
  /** Of a matching message's score, what goes to the one that many places after it. A reply rarely repeats its question. */
  neighbors: [
    [1, 0.5],
    [-1, 0.3],
    [2, 0.25],
    [-2, 0.15],
  ],
  /** A message's score grows by this share when the query names its speaker. */
  speaker: 0.5,
  /** Of a match's score, what goes to its neighbors in the graph. */
  graph: 0.4,
  /** A score grows by these shares at 0, 1 and 2 hops from the center. */
  distance: [2, 0.75, 0.25],
  /** And by this share each time that the number of mentions doubles. */
  mentions: 0.25,
  power: 0.5,
} as const;
