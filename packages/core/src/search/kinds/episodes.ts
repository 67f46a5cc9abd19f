import { episodeCondition } from "../../graph/episode-filter.ts";
import { episodeOf, page } from "../../graph/episodes.ts";
import type { Episode } from "../../graph/results.ts";
import { overlaps, statedBy } from "../../graph/valid-time.ts";
import type { EpisodeRow } from "../../store/rows.ts";
import { FOREVER } from "../../time/moment.ts";
import { ALWAYS_WORDED, type Document } from "../shelf/document.ts";
import { passagesOf } from "../text/passages.ts";
import { copyOf } from "../text/terms.ts";
import { FEW, idsIfWhole, type Kind } from "./kind.ts";
import { scan } from "./scan.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");
/** A message that has no speaker of its own often starts "Ada: ". */
const SPOKEN_BY = /^([^:\n]{1,40}):\s/;
const ASKS = /[?？؟]/;

export const episodes: Kind<Episode> = {
  name: "episodes",

  async *all(source) {
    for await (const rows of scan(source, "episodes", 100)) for (const row of rows) yield documentsOf(row);
  },

  of: async (source, ids) =>
    (await source.find("episodes", { index: "key", where: { id: { in: ids } } })).flatMap(documentsOf),

  times: (view, { during }) => ({
    all: [{ where: { validFrom: statedBy(view) } }, ...(during ? [overlaps(during)] : [])],
  }),

  async few(source, view, { where }) {
    // No index leads to the matches of the other tests.
    if ((where?.episodes?.thread ?? where?.episodes?.key) == null) return undefined;
    return idsIfWhole(await page(source, { view, where: where?.episodes, first: FEW }));
  },

  async read(source, view, ids, { where }) {
    const filter = where?.episodes ? episodeCondition(where.episodes, view) : undefined;
    const rows = await source.find("episodes", { index: "key", where: { id: { in: ids } }, filter });
    return rows.map((row) => episodeOf(row, view));
  },

  text: async (_source, _view, episode, part) => spoken(episode, excerptOf(episode, part)),
};

export function excerptOf({ content }: Pick<Episode, "content">, part: number): string {
  return passagesOf(content)[part]?.trim() ?? "";
}

export function spoken({ speaker }: Pick<Episode, "speaker">, passage: string): string {
  return speaker === null ? passage : `${speaker}: ${passage}`;
}

/** One for each passage. Its date is among its words, since people ask what was said "in May 2023". */
function documentsOf(row: EpisodeRow): Document[] {
  const { id, source, content, name, thread, referenceTime, recordedAt, retractedAt } = row;
  const prefix = SPOKEN_BY.exec(content)?.[1];
  const speaker = row.speaker ?? (prefix === undefined ? null : copyOf(prefix));
  const labels = `${name ?? ""}\n${dateInWords(row)}`;
  return passagesOf(content).map((passage, part) => {
    const said = spoken(row, passage).trim();
    return {
      owner: id,
      text: `${said}\n${labels}`,
      // Typed facts are embedded as facts.
      meaning: source === "FACTS" || said === "" ? null : said,
      part,
      turn: source === "MESSAGE" ? { thread: thread ?? "", speaker, asks: ASKS.test(said.slice(-120)) } : undefined,
      recordedFrom: recordedAt,
      recordedTo: retractedAt ?? FOREVER,
      validFrom: referenceTime,
      validTo: referenceTime + 1,
      until: FOREVER,
      ...ALWAYS_WORDED,
    };
  });
}

function dateInWords({ referenceTime, referenceOffset, referencePrecision }: EpisodeRow): string {
  const date = new Date(referenceTime + referenceOffset * 60_000);
  const words = [date.getUTCDate(), MONTHS[date.getUTCMonth()], date.getUTCFullYear()];
  return words.slice({ YEAR: 2, MONTH: 1, DAY: 0, INSTANT: 0 }[referencePrecision]).join(" ");
}
