import { distance } from "fastest-levenshtein";

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** ` Did you mean "X"?` for the nearest candidate, or "" if none is near. Case and separators count for nothing. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const wanted = fold(name);
  let nearest: string | undefined;
  let least = Math.floor(wanted.length * 0.4) + 2;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - wanted.length) >= least) continue;
    const edits = distance(wanted, folded);
    if (edits < least && edits < Math.max(wanted.length, folded.length)) [nearest, least] = [candidate, edits];
  }
  return nearest === undefined ? "" : ` Did you mean ${JSON.stringify(nearest)}?`;
}
