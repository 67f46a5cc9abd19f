/** English words that carry grammar rather than a topic. They are indexed, so a query of nothing else finds them. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after again all also am an and any are as at be because been before being between both but by can could d did
  do does doing during each for from had has have having he her here hers herself him himself his how i if in into is it
  its itself just ll m me might more most my myself no nor not of off on once only or other our ours out over own re s
  same shall she should so some such t than that the their theirs them themselves then there these they this those
  through to too under until up ve very was we were what when where which while who whom whose why will with would you
  your yours yourself`.split(/\s+/),
);
