import { isDeepStrictEqual } from "node:util";
import { chunks, groupBy, present } from "../collections.ts";
import { noSuchEntity } from "../identity/manual.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { survivorOf } from "../identity/profile.ts";
import { idsUnder, idUnder } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { type EpisodeRecord, recordOf } from "../ledger/unrecord.ts";
import type { ClaimRow, EpisodeRow, MentionRow } from "../store/rows.ts";
import { mentionsIn } from "./bindings.ts";
import { type Amendment, type Erasure, erase } from "./erase.ts";
import { among } from "./history.ts";
import { Redaction } from "./redaction.ts";

/** A hub is in most of the ledger's episodes, of which only what changes should stay in memory. */
const EPISODES_AT_ONCE = 8;

interface Part extends Required<Erasure> {
  readonly redacted: readonly EpisodeRow[];
}

/** Returns how many episodes stay, redacted, since they also say something of others. */
export async function eraseEntity(id: string, workshop: Workshop): Promise<number> {
  const { draft } = workshop;
  const mentions = await mentionsOf(id, draft);
  if (mentions.length === 0) throw noSuchEntity(id);
  const redaction = new Redaction(mentions);
  const own = new Set(mentions.map((mention) => mention.id));
  const episodes = await draft.find("episodes", {
    index: "key",
    where: { id: among(mentions.map((row) => row.episode)) },
  });
  const read = async (episode: EpisodeRow): Promise<Part> =>
    partOf(episode, await recordOf(episode.id, draft), own, redaction);
  const parts: Part[] = [];
  for (const some of chunks(episodes, EPISODES_AT_ONCE)) parts.push(...(await Promise.all(some.map(read))));
  const redacted = parts.flatMap((part) => part.redacted);
  const erasure = {
    episodes: parts.flatMap((part) => part.episodes),
    mentions: parts.flatMap((part) => part.mentions),
    claims: parts.flatMap((part) => part.claims),
    amended: {
      claims: parts.flatMap(({ amended }) => amended.claims),
      mentions: parts.flatMap(({ amended }) => amended.mentions),
    },
  };
  await erase(erasure, workshop);
  // Followers see the old rows go, and drop all that was made from their text.
  const staying = new Set(redacted.map((row) => row.id));
  for (const row of episodes) if (staying.has(row.id)) draft.remove("episodes", row);
  for (const row of redacted) draft.insert("episodes", row);
  const originals = await draft.findAll(
    "originals",
    redacted.map((row) => ({ index: "key", where: { claim: idsUnder(row.id) } })),
  );
  for (const row of originals) draft.update("originals", { ...row, attributes: redaction.attributes(row.attributes) });
  return redacted.length;
}

/** The last version of each mention that is the entity's, or was when it was retracted. One that was split off is not. */
async function mentionsOf(id: string, draft: Draft): Promise<MentionRow[]> {
  const survivor = await survivorOf(id, draft);
  const rows = await draft.find("mentions", { index: "byEntity", where: { entity: survivor } });
  const former = await draft.find("redirects", { index: "byEntity", where: { entity: survivor } });
  const merged = await Promise.all(
    among(former.map((row) => row.id)).in.map(async (origin) =>
      (await survivorOf(origin, draft)) === survivor ? [origin] : [],
    ),
  );
  const entities = new Set([survivor, ...merged.flat()]);
  const earlier = await draft.find("mentions", { index: "byEntity", where: { entity: among(merged.flat()) } });
  const versions = await draft.find("mentions", {
    index: "key",
    where: { id: among([...rows, ...earlier].map((row) => row.id)) },
  });
  return [...groupBy(versions, (row) => row.id).values()]
    .map((all) => all.reduce((a, b) => (a.recordedFrom > b.recordedFrom ? a : b)))
    .filter(({ entity }) => entities.has(entity));
}

function partOf(episode: EpisodeRow, record: EpisodeRecord, own: ReadonlySet<string>, redaction: Redaction): Part {
  const isAbout = (claim: ClaimRow): boolean =>
    mentionsIn(claim).some((id) => own.has(id)) ||
    (claim.objectMention === null && claim.relation !== NAME_ATTRIBUTE && redaction.isNamedIn(claim.attributes));
  const [claims, kept] = [record.claims.filter(isAbout), record.claims.filter((claim) => !isAbout(claim))];
  const touched = new Set(claims.flatMap(mentionsIn));
  const telling = new Set(kept.filter(({ relation }) => relation !== NAME_ATTRIBUTE).flatMap(mentionsIn));
  // Whatever was mentioned only for the entity's sake, such as its clinic, goes with it.
  const goes = (id: string): boolean => own.has(id) || (touched.has(id) && !telling.has(id));
  const staying = record.mentions.filter(({ id }) => !goes(id));
  if (staying.length === 0)
    return { episodes: [episode], ...record, amended: { claims: [], mentions: [] }, redacted: [] };

  const left = kept.filter(({ subjectMention }) => !goes(subjectMention));
  const amendedClaims = left.map((claim): Amendment<ClaimRow> => [claim, redaction.claim(claim, claims)]);
  const ids = new Set(left.map(({ id }) => id));
  const amendedMentions = staying.map(
    (mention): Amendment<MentionRow> => [
      mention,
      {
        ...mention,
        attributes: redaction.attributes(mention.attributes),
        claims: mention.claims.filter((position) => ids.has(idUnder(episode.id, position))),
        neighbours: touched.has(mention.id) ? [] : mention.neighbours,
      },
    ],
  );
  const names = new Map(staying.map(({ id, name }) => [id, name]));
  const differs = <Row>([before, after]: Amendment<Row>): boolean => !isDeepStrictEqual(before, after);
  return {
    episodes: [],
    mentions: record.mentions.filter(({ id }) => goes(id)),
    claims: record.claims.filter(({ id }) => !ids.has(id)),
    amended: { claims: amendedClaims.filter(differs), mentions: amendedMentions.filter(differs) },
    redacted: [
      redaction.episode(
        episode,
        amendedClaims.map(([, after]) => after),
        (id) => present(names.get(id)),
      ),
    ],
  };
}
