// Finds the entities whose names a text holds, by walking the index of aliases as if it were a trie.
import { append } from "../collections.ts";
import { believed } from "../graph/recorded-time.ts";
import type { View } from "../graph/view.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import type { AliasRow } from "../store/rows.ts";
import type { Reader } from "../store/store.ts";

const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => String.raw`\p{scx=${script}}`)
  .join("");
/** A word or, in a script that does not space its words, one character. A name starts and ends with a whole one. */
const UNIT = new RegExp(String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+|\S`, "gu");
const MOST_UNITS = 32;
const MOST_BEARERS = 4;

export interface Named {
  /** Aliases that the text has in full, the longest first. */
  readonly whole: readonly AliasRow[];
  /** Aliases that start with one of its capitalised words, as "Ada Lovelace" does with "Ada". */
  readonly begun: readonly AliasRow[];
}

interface Start {
  readonly text: string;
  readonly units: readonly RegExpExecArray[];
  readonly first: number;
}

/** Each round makes one bounded seek for each distinct run that some alias still starts with, whatever the group's size. */
export async function namedIn(text: string, reader: Reader, view: View): Promise<Named> {
  const capitalised = new Set(text.match(/\p{Lu}[\p{L}\p{M}]+/gu)?.map(normaliseName));
  // An apostrophe is part of the name in "O'Neil", and not in "Ada's" or "d'Ada".
  let starts = [...new Set([text, text.replace(/['’]/g, " ")])].map(normaliseName).flatMap((normal): Start[] => {
    const units = [...normal.matchAll(UNIT)];
    return units.map((_, first) => ({ text: normal, units, first }));
  });
  const whole: AliasRow[] = [];
  const begun: AliasRow[] = [];
  for (let length = 1; length <= MOST_UNITS && starts.length > 0; length++) {
    const runs = new Map<string, Start[]>();
    for (const start of starts) {
      const last = start.units[start.first + length - 1];
      if (last) append(runs, start.text.slice(start.units[start.first]?.index, last.index + last[0].length), start);
    }
    const found = await reader.find(
      "aliases",
      [...runs.keys()].map((run) => ({
        index: "byName",
        where: { normalName: { gte: run, lt: `${run}\u{10FFFF}` }, ...believed(view) },
        order: { by: ["normalName"] },
        limit: MOST_BEARERS,
      })),
    );
    starts = [...runs].flatMap(([run, sharing], position) => {
      const rows = found[position] ?? [];
      whole.push(...rows.filter(({ normalName }) => normalName === run));
      if (capitalised.has(run)) begun.push(...rows.filter(({ normalName }) => normalName.startsWith(`${run} `)));
      return rows.length === MOST_BEARERS || rows.some(({ normalName }) => normalName !== run) ? sharing : [];
    });
  }
  return { whole: whole.sort((a, b) => b.normalName.length - a.normalName.length), begun };
}
