// What is left of the decisions about an entity once some of its mentions are erased.
import { isDeepStrictEqual } from "node:util";
import { stringify } from "safe-stable-stringify";
import { groupBy, present } from "../collections.ts";
import { loadProfiles, type Profile } from "../identity/profile.ts";
import { holds } from "../identity/tally.ts";
import type { Draft } from "../ledger/draft.ts";
import type { DecisionRow, MentionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { among } from "./history.ts";

export function withoutNote(decision: DecisionRow): DecisionRow {
  return { ...decision, review: decision.review && { ...decision.review, note: null } };
}

/** `episodes` are those that have lost text. */
export async function scrubMerges(
  erased: readonly MentionRow[],
  episodes: ReadonlySet<string>,
  draft: Draft,
): Promise<void> {
  const origins = among(erased.map(({ origin }) => origin));
  const [profiles, left] = await Promise.all([
    loadProfiles(origins.in, draft),
    Promise.all(
      origins.in.map((origin) => draft.count("mentions", { index: "byOrigin", where: { origin }, limit: 1 })),
    ),
  ]);
  const dead = new Set(origins.in.filter((_, position) => left[position] === 0));
  // Signals quote either entity as a whole, so every origin that was ever part of one counts.
  const losers = erased.filter((mention) => !isBorne(mention, profiles.get(mention.origin)));
  const entity = among(losers.map((mention) => mention.entity));
  const redirects = await draft.find("redirects", { index: "byEntity", where: { entity } });
  const quoted = new Set([...entity.in, ...losers.map(({ origin }) => origin), ...redirects.map(({ id }) => id)]);

  const ends = among([...quoted, ...origins.in]);
  const rows = await draft.findAll("decisions", [
    { index: "byLeft", where: { leftOrigin: ends } },
    { index: "byRight", where: { rightOrigin: ends } },
    { index: "byEpisode", where: { episode: among(episodes), kind: "MERGE" } },
  ]);
  const distinct = new Map(rows.map((row) => [`${row.id} ${row.recordedFrom}`, row]));
  for (const versions of groupBy(distinct.values(), ({ id }) => id).values()) {
    const sides = [present(versions[0]?.leftOrigin), present(versions[0]?.rightOrigin)];
    // A person's merge with an emptied origin is still current if it holds the others together.
    const moot = sides.some((side) => dead.has(side)) && versions.every(({ recordedTo }) => recordedTo < FOREVER);
    const caused = versions.some(({ episode }) => episode !== null && episodes.has(episode));
    for (const row of versions) {
      const next = scrubbed(row, caused || sides.some((side) => quoted.has(side)), episodes);
      if (moot) draft.remove("decisions", row);
      else if (!isDeepStrictEqual(next, row)) draft.update("decisions", next);
    }
  }
  for (const row of await draft.find("redirects", { index: "key", where: { id: among(dead) } }))
    if (row.recordedTo < FOREVER) draft.remove("redirects", row);
  await draft.flush();
}

/** Whether other mentions of its origin give the same name, key and values. */
function isBorne({ origin: id, name, key, attributes }: MentionRow, profile: Profile | undefined): boolean {
  const origin = profile?.origins.find((each) => each.id === id);
  if (!origin || !holds(origin.spellings, name) || (key !== null && !holds(origin.keys, key))) return false;
  const values = new Map(origin.values);
  return Object.entries(attributes).every(([attribute, value]) => holds(values.get(attribute) ?? [], stringify(value)));
}

/** A model's reasons may rest on anything that it was shown, so they always go. */
function scrubbed(row: DecisionRow, quotes: boolean, episodes: ReadonlySet<string>): DecisionRow {
  return {
    ...(quotes ? withoutNote(row) : row),
    episode: row.episode !== null && episodes.has(row.episode) ? null : row.episode,
    signals: row.signals.map((signal) =>
      quotes || signal.kind === "MODEL" ? { ...signal, detail: "The details were erased." } : signal,
    ),
  };
}
