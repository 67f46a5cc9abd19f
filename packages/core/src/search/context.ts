import { present } from "../collections.ts";
import { badInput } from "../errors.ts";
import { ofFact } from "../graph/episodes.ts";
import { bounded } from "../graph/page.ts";
import type { Entity, Episode, Fact } from "../graph/results.ts";
import type { Source } from "../graph/source.ts";
import { blockOf, episodeLine, factLine, lineOf } from "./context-text.ts";
import { entities } from "./kinds/entities.ts";
import { excerptOf, spoken } from "./kinds/episodes.ts";
import { facts } from "./kinds/facts.ts";
import type { Library } from "./library.ts";
import { LONGEST_QUERY } from "./plan.ts";
import type { Hit, SearchRequest } from "./requests.ts";
import type { SearchResults } from "./results.ts";

const LAST_MESSAGES = 4;
const CITATIONS_A_FACT = 2;
/** About the shortest line, which tells how many hits a budget could hold. */
const TOKENS_A_LINE = 20;
/** What each list may take of the budget, until the others have had their share. */
const SHARES = { facts: 0.45, entities: 0.1, episodes: 0.45 } as const;

export interface ContextRequest extends Omit<SearchRequest, "query" | "first"> {
  /** Either this or `messages`. */
  readonly query?: string | null;
  /** A conversation, the latest last. */
  readonly messages?: readonly { readonly speaker?: string | null; readonly content: string }[] | null;
  /** 1,500 by default, and from 50 to 32,000. */
  readonly maxTokens?: number | null;
}

export interface SearchContext {
  /** Ready for a prompt. Empty when nothing was found. */
  readonly text: string;
  /** Of `text`, by OpenAI's o200k tokenizer. Never more than the budget. */
  readonly tokens: number;
  /** Whether the budget left out a hit. */
  readonly truncated: boolean;
  readonly facts: readonly Hit<Fact>[];
  readonly entities: readonly Hit<Entity>[];
  readonly episodes: readonly Hit<Episode>[];
  /** `[E1]` in the text is the first of these. */
  readonly sources: readonly Pick<Hit<Episode>, "row" | "view">[];
}

type Section = keyof typeof SHARES;

/** One line of the text, before its citations are numbered. */
export interface Entry {
  readonly section: Section;
  readonly hit: Hit<Fact | Entity | Episode>;
  readonly line: string;
  readonly cites: SearchContext["sources"];
}

export async function contextOf(
  library: Library,
  search: (request: SearchRequest) => SearchResults,
  request: ContextRequest,
): Promise<SearchContext> {
  const budget = bounded("maxTokens", request.maxTokens ?? 1500, 50, 32_000);
  const first = Math.min(200, Math.ceil(budget / TOKENS_A_LINE));
  const [entries, { countTokens }] = await Promise.all([
    entriesOf(library, search({ ...request, query: queryOf(request), first })),
    import("gpt-tokenizer/encoding/o200k_base"),
  ]);
  // Text that looks like a special token is text.
  const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

  const chosen = new Set<Entry>();
  const sizes = new Map(entries.map((entry) => [entry, count(entry.line) + 2 + 4 * entry.cites.length]));
  const spent = { facts: 0, entities: 0, episodes: 0 };
  for (const withinShare of [true, false]) {
    for (const [entry, size] of sizes) {
      const { section } = entry;
      if (chosen.has(entry) || spent.facts + spent.entities + spent.episodes + size > budget) continue;
      if (withinShare && spent[section] + size > budget * SHARES[section]) continue;
      chosen.add(entry);
      spent[section] += size;
    }
  }
  // Headings and labels count too, so the worst lines go until the whole text fits.
  for (const kept = entries.filter((entry) => chosen.has(entry)); ; kept.pop()) {
    const { text, sources } = blockOf(kept);
    const tokens = count(text);
    if (tokens > budget) continue;
    const hits = <Row>(section: Section): Hit<Row>[] =>
      kept.filter((entry) => entry.section === section).map(({ hit }) => hit as Hit<Row>);
    const truncated = kept.length < entries.length;
    return {
      text,
      tokens,
      truncated,
      facts: hits("facts"),
      entities: hits("entities"),
      episodes: hits("episodes"),
      sources,
    };
  }
}

/** The latest message comes first, since an embedder reads only the start of a long text. */
export function queryOf({ query, messages }: Pick<ContextRequest, "query" | "messages">): string {
  if ((query == null) === (messages == null)) throw badInput(`Give either "query" or "messages".`);
  const said = messages?.slice(-LAST_MESSAGES).map(({ speaker = null, content }) => spoken({ speaker }, content));
  return query ?? (said ?? []).reverse().join("\n").slice(0, LONGEST_QUERY);
}

/** The best first. */
async function entriesOf(library: Library, results: SearchResults): Promise<Entry[]> {
  const [factHits, entityHits, episodeHits] = await Promise.all([
    results.facts(),
    results.entities(),
    results.episodes(),
  ]);
  const sources = new Map([...factHits, ...entityHits].map(({ view }) => [view, library.source(view.group)]));
  const sourceOf = ({ view }: Hit<unknown>): Source => present(sources.get(view));
  const entries = await Promise.all([
    ...factHits.map(async (hit): Promise<Entry> => {
      const { row, view } = hit;
      const [sentence, cited] = await Promise.all([
        facts.text(sourceOf(hit), view, row, 0),
        ofFact(sourceOf(hit), { view, id: row.id, first: CITATIONS_A_FACT }),
      ]);
      return {
        section: "facts",
        hit,
        line: factLine(row, sentence, view),
        cites: cited.nodes.map((row) => ({ row, view })),
      };
    }),
    ...entityHits.map(async (hit): Promise<Entry> => {
      const line = lineOf(await entities.text(sourceOf(hit), hit.view, hit.row, 0));
      return { section: "entities", hit, line, cites: [] };
    }),
    // A batch of typed facts would repeat them, whether or not they still hold.
    ...episodeHits
      .filter(({ row }) => row.source !== "FACTS")
      .map((hit): Entry => {
        const line = episodeLine(hit.row, spoken(hit.row, excerptOf(hit.row, hit.part)));
        return { section: "episodes", hit, line, cites: [hit] };
      }),
  ]);
  return entries.sort((a, b) => b.hit.score - a.hit.score);
}
