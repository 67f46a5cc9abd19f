// At every earlier moment, an entity keeps only the existence, names and keys that its other mentions gave it.

import { groupBy, present } from "../collections.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { spellingsOf } from "../identity/names.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import { keysOf, loadProfiles, type Profile } from "../identity/profile.ts";
import { ranked, tallied } from "../identity/tally.ts";
import type { Draft } from "../ledger/draft.ts";
import type { AliasRow, EntityKeyRow, EntityRow, MentionRow, Recorded, ValueRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { during, earliest, rewrite, withPast } from "./history.ts";

/** An entity with more versions of mentions than this is a hub, whose profile stands in for them. */
const MOST_READ = 64;

interface Shown {
  readonly entities: EntityRow[];
  readonly aliases: AliasRow[];
  readonly entityKeys: EntityKeyRow[];
}

/** What an entity goes by at one moment. With no names, it does not exist. */
interface Support {
  /** The one to show first. */
  readonly names: readonly string[];
  readonly keys: readonly string[];
}

/** The mentions are gone from the store, and the past of the entities' attributes is rewritten. */
export async function rewriteEntities(erased: readonly MentionRow[], draft: Draft): Promise<void> {
  const byEntity = groupBy(erased, ({ entity }) => entity);
  await Promise.all([...byEntity].map(([id, mentions]) => rewriteEntity(id, mentions, draft)));
  await draft.flush();
}

async function rewriteEntity(entity: string, erased: readonly MentionRow[], draft: Draft): Promise<void> {
  const since = earliest(erased.map(({ recordedFrom }) => recordedFrom));
  const recordedTo = { gte: since };
  const own = { index: "byEntity", where: { entity } } as const;
  const [entities, aliases, entityKeys, renames, sample] = await Promise.all([
    draft.find("entities", { index: "key", where: { id: entity, recordedTo } }),
    draft.find("aliases", { index: "key", where: { entity, recordedTo } }),
    draft.find("entityKeys", { index: "key", where: { entity, recordedTo } }),
    draft.find("values", { index: "bySubject", where: { subject: entity, relation: NAME_ATTRIBUTE, recordedTo } }),
    draft.find("mentions", { ...own, limit: MOST_READ + 1 }),
  ]);
  const large = sample.length > MOST_READ;
  const hub = large ? (await loadProfiles([entity], draft)).get(entity) : undefined;
  const mentions = hub ? [] : large ? await draft.find("mentions", own) : sample;

  const past: Shown = { entities: [], aliases: [], entityKeys: [] };
  for (const recorded of periods([...entities, ...aliases, ...entityKeys, ...renames, ...mentions], since)) {
    const then = <Row extends Recorded>(rows: readonly Row[]): Row[] =>
      during(rows, recorded.recordedFrom, recorded.recordedTo);
    const shown = { entities: then(entities), aliases: then(aliases), entityKeys: then(entityKeys) };
    const { names, keys } = hub ? supportOfHub(shown, erased, hub) : supportOf(then(mentions));
    const type = shown.entities[0]?.type;
    if (type === undefined || names.length === 0) continue;
    for (const name of names) past.aliases.push({ entity, name, normalName: normaliseName(name), ...recorded });
    for (const key of keys) past.entityKeys.push({ entity, key, ...recorded });
    for (const named of namesOver(then(renames), names))
      past.entities.push({ id: entity, type, ...named, normalName: normaliseName(named.name), ...recorded });
  }
  rewrite("entities", entities, withPast(entities, past.entities, since, draft), draft);
  rewrite("aliases", aliases, withPast(aliases, past.aliases, since, draft), draft);
  rewrite("entityKeys", entityKeys, withPast(entityKeys, past.entityKeys, since, draft), draft);
}

/** The stretches of recorded time from `since` in which none of the rows comes or goes. */
function periods(rows: readonly Recorded[], since: number): Recorded[] {
  const times = new Set([since, ...rows.flatMap(({ recordedFrom, recordedTo }) => [recordedFrom, recordedTo])]);
  const sorted = [...times].filter((time) => time >= since).sort((a, b) => a - b);
  return sorted.slice(1).map((recordedTo, position) => ({ recordedFrom: present(sorted[position]), recordedTo }));
}

function supportOf(mentions: readonly MentionRow[]): Support {
  const keyed = mentions.filter(({ key }) => key !== null);
  const spellings = mentions.map(({ name }) => name);
  return {
    names: [...new Set([...keyed.map(({ name }) => name), ...ranked([tallied([], spellings, 1)])])],
    keys: [...new Set(keyed.map(({ key }) => present(key)))],
  };
}

/** It keeps what it showed, but for the erased names and keys that no mention bears any longer. */
function supportOfHub({ entities, aliases, entityKeys }: Shown, erased: readonly MentionRow[], hub: Profile): Support {
  const [spellings, keys] = [spellingsOf(hub), keysOf(hub.origins)];
  const names = [...entities.filter(({ validFrom }) => validFrom === BEGINNING), ...aliases]
    .map(({ name }) => name)
    .filter((name) => spellings.includes(name) || !erased.some((mention) => mention.name === name));
  return {
    names: names.length > 0 ? [...new Set(names)] : spellings.slice(0, 1),
    keys: entityKeys
      .map(({ key }) => key)
      .filter((key) => keys.includes(key) || !erased.some((mention) => mention.key === key)),
  };
}

/** Its stated names, and before the first of them a plain one. */
function namesOver(
  renames: readonly ValueRow[],
  plain: readonly string[],
): Pick<EntityRow, "name" | "validFrom" | "validTo">[] {
  const stated = renames
    .toSorted((a, b) => a.validTo - b.validTo)
    .map((row) => ({ name: String(row.value), validFrom: row.since, validTo: row.validTo }));
  const [next] = stated;
  if (next?.validFrom === BEGINNING) return stated;
  const name = plain.find((each) => each !== next?.name) ?? present(plain[0]);
  return [{ name, validFrom: BEGINNING, validTo: next?.validFrom ?? FOREVER }, ...stated];
}
