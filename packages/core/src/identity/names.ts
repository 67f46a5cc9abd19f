// The name that an entity shows: its commonest spelling, unless keyed writes say otherwise.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../collections.ts";
import type { Draft } from "../ledger/draft.ts";
import type { EntityRow, MentionRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";
import { normaliseName } from "./normalise-name.ts";
import type { Profile } from "./profile.ts";
import type { Resolved } from "./resolve.ts";

/**
 * Counts the spellings in an entity's new mentions, and returns the mentions that now make a claim about its name. No
 * keyed mention needs one until two disagree, and from then on all of them do.
 */
export async function noteNames(
  { profile, before }: Resolved,
  mentions: readonly MentionRow[],
  draft: Draft,
): Promise<MentionRow[]> {
  const entity = profile.id;
  await Promise.all(
    [...groupBy(mentions, ({ name }) => name)].map(async ([name, uses]) => {
      const [known] = before ? await draft.find("spellings", { index: "key", where: { entity, name } }) : [];
      const count = (known?.count ?? 0) + uses.length;
      if (known) draft.update("spellings", { entity, name, count });
      else {
        draft.insert("spellings", { entity, name, count });
        draft.insert("aliases", { entity, name, normalName: normaliseName(name), ...draft.recorded });
      }
      const [leader, most] = profile.commonest;
      if ((count - most || name.length - leader.length || Number(name < leader)) > 0) profile.commonest = [name, count];
    }),
  );

  const keyed = mentions.filter(({ key }) => key !== null);
  profile.keyedName ??= keyed[0]?.name ?? null;
  if (profile.renamed) return keyed;
  if (keyed.every(({ name }) => name === profile.keyedName)) return [];
  profile.renamed = true;
  const earlier = await draft.find("mentions", { index: "byEntity", where: { entity, recordedTo: FOREVER } });
  return [...earlier.filter(({ key }) => key !== null), ...keyed];
}

function plainName({ keyedName, commonest }: Profile): string {
  return keyedName ?? commonest[0];
}

/** Saves the profile, and the entity's rows if its name may have changed. The fold of its names has been flushed. */
export async function saveEntity({ profile, before }: Resolved, draft: Draft): Promise<void> {
  const { id, type } = profile;
  if (!before) draft.insert("profiles", { id, profile });
  else if (!isDeepStrictEqual(profile, before)) draft.update("profiles", { id, profile });
  if (before && !profile.renamed && plainName(profile) === plainName(before)) return;

  const rowOf = (name: string, validFrom: number, validTo: number): EntityRow => ({
    id,
    type,
    name,
    normalName: normaliseName(name),
    validFrom,
    validTo,
    ...draft.recorded,
  });
  const [current, history] = await Promise.all([
    before ? draft.find("entities", { index: "key", where: { id, recordedTo: FOREVER } }) : [],
    profile.renamed
      ? draft.find("values", {
          index: "bySubject",
          where: { subject: id, relation: NAME_ATTRIBUTE, recordedTo: FOREVER },
        })
      : [],
  ]);
  const wanted = profile.renamed
    ? history.map(({ value, since, validTo }) => rowOf(String(value), since, validTo))
    : [rowOf(plainName(profile), BEGINNING, FOREVER)];

  const identity = ({ name, validFrom, validTo }: EntityRow): string => `${validFrom} ${validTo} ${name}`;
  const gone = new Map(current.map((row) => [identity(row), row]));
  for (const row of wanted) if (!gone.delete(identity(row))) draft.insert("entities", row);
  for (const row of gone.values()) draft.close("entities", row);
}
