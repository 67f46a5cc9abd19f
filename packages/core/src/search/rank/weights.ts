/** What each signal can add to a score. bench/search/locomo.ts measures those that conversations have. */
export const WEIGHTS = {
  keyword: 0.4,
  vector: 0.6,
  /** Of a matching message's score, what goes to the one that many places after it. */
  neighbors: [
    [1, 0.2],
    [-1, 0.3],
    [2, 0.25],
    [-2, 0.15],
    [3, 0.1],
    [-3, 0.1],
    [4, 0.1],
    [-4, 0.1],
  ],
  /** What a question gives its reply on top of that, since a reply rarely repeats its question. */
  reply: 0.5,
  /** A message's score grows by this share when the query names its speaker. */
  speaker: 0.25,
  /** And by this times the logarithm of its relative length. "Thanks, Ada!" is near many queries, and answers none. */
  length: 0.4,
  /** Of a match's score, what goes to its neighbors in the graph. */
  graph: 0.4,
  /** A score grows by these shares at 0, 1 and 2 hops from the center. */
  distance: [2, 0.75, 0.25],
  /** And by this share each time that the number of mentions doubles. */
  mentions: 0.25,
} as const;
