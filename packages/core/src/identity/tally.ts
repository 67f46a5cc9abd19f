import { present } from "../collections.ts";

/** How often each text was seen, in the order of first sight. It is a list so that any text is safe in it as JSON. */
export type Tally = readonly (readonly [text: string, count: number])[];

/**
 * A tally that is full ignores new texts. It may then count too few, but never too many, so a text is gone from it by
 * the time that its last mention is taken out.
 */
export function tallied(tally: Tally, texts: readonly string[], by: number, room = Number.POSITIVE_INFINITY): Tally {
  if (texts.length === 0) return tally;
  const counts = new Map(tally);
  for (const text of texts) {
    const count = (counts.get(text) ?? 0) + by;
    if (count <= 0) counts.delete(text);
    else if (counts.size < room || counts.has(text)) counts.set(text, count);
  }
  return [...counts];
}

export function holds(tally: Tally, text: string): boolean {
  return tally.some(([each]) => each === text);
}

/** The texts of all the tallies: the commonest first, then the longest. */
export function ranked(tallies: readonly Tally[]): string[] {
  if (tallies.length === 1 && present(tallies[0]).length < 2) return textsOf(tallies);
  const counts = new Map<string, number>();
  for (const tally of tallies) for (const [text, count] of tally) counts.set(text, (counts.get(text) ?? 0) + count);
  return [...counts].sort(([a, m], [b, n]) => n - m || b.length - a.length || (a < b ? -1 : 1)).map(([text]) => text);
}

/** The texts of all the tallies, in an order that does not depend on their counts. */
export function textsOf(tallies: readonly Tally[]): string[] {
  const texts: string[] = [];
  for (const tally of tallies) for (const entry of tally) texts.push(entry[0]);
  return tallies.length > 1 ? [...new Set(texts)] : texts;
}
