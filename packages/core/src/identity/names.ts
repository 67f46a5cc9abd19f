// The name that an entity shows: its commonest spelling, unless keyed writes or a rename say otherwise.
import { undated } from "../ingest/dates.ts";
import { claimOf } from "../ledger/claim-of.ts";
import type { Draft } from "../ledger/draft.ts";
import type { ClaimRow, EntityRow, MentionRow } from "../store/rows.ts";
import { BEGINNING, FOREVER, instant } from "../time/moment.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";
import { normaliseName } from "./normalise-name.ts";
import { valuesOf } from "./origin.ts";
import type { Profile, ProfileChange } from "./profile.ts";
import { ranked, textsOf } from "./tally.ts";

export function nameClaimId(mention: MentionRow): string {
  return `${mention.id}n`;
}

/**
 * The claims about its name that an entity now needs. No keyed mention makes one until two disagree or there is a
 * rename, and from then on all of them do. `fresh` are its mentions that the store does not have yet.
 */
export async function naming(
  profile: Profile,
  fresh: readonly MentionRow[],
  draft: Draft,
): Promise<{ profile: Profile; claims: (readonly [ClaimRow, MentionRow])[] }> {
  const { origins } = profile;
  const needed =
    origins.some((origin) => origin.named || valuesOf(origin, NAME_ATTRIBUTE).length > 0) ||
    textsOf(origins.map(({ keyedNames }) => keyedNames)).length > 1;
  if (!needed) return { profile, claims: [] };

  const stored = await draft.findAll(
    "mentions",
    origins
      .filter(({ named, keyedNames }) => !named && keyedNames.length > 0)
      .map(({ id }) => ({ index: "byOrigin", where: { origin: id, recordedTo: FOREVER } })),
  );
  const claims = [...stored, ...fresh]
    .filter(({ key }) => key !== null)
    .map((mention) => {
      const said = { id: nameClaimId(mention), relation: NAME_ATTRIBUTE, attributes: { value: mention.name } };
      return [claimOf(said, mention, null, undated(instant(mention.stated), false), draft), mention] as const;
    });
  return { profile: { ...profile, origins: origins.map((origin) => ({ ...origin, named: true })) }, claims };
}

export function hasNameHistory(profile: Profile | null): boolean {
  return profile?.origins.some(({ named }) => named) ?? false;
}

export function spellingsOf(profile: Profile | null): string[] {
  return ranked(profile?.origins.map(({ spellings }) => spellings) ?? []);
}

/** The name of an entity apart from its history, which is not `later`, if it has had another. */
function plainName(profile: Profile, later?: string): string {
  const names = [...textsOf(profile.origins.map(({ keyedNames }) => keyedNames)), ...spellingsOf(profile)];
  return names.find((name) => name !== later) ?? later ?? "";
}

/** Brings an entity's own rows up to date. The fold of its names has been flushed. */
export async function saveNames(id: string, { before, after }: ProfileChange, draft: Draft): Promise<void> {
  const historied = hasNameHistory(after);
  const plain = !historied && !hasNameHistory(before);
  if (plain && before && after && before.type === after.type && plainName(before) === plainName(after)) return;

  const where = { subject: id, relation: NAME_ATTRIBUTE, recordedTo: FOREVER };
  const [current, history] = await Promise.all([
    before ? draft.find("entities", { index: "key", where: { id, recordedTo: FOREVER } }) : [],
    historied ? draft.find("values", { index: "bySubject", where, order: { by: ["validTo"] } }) : [],
  ]);
  const names = history.map(({ value, since, validTo }) => ({ name: String(value), validFrom: since, validTo }));
  const [first] = names;
  if (after && first?.validFrom !== BEGINNING)
    names.push({ name: plainName(after, first?.name), validFrom: BEGINNING, validTo: first?.validFrom ?? FOREVER });

  const identity = ({ type, name, validFrom, validTo }: EntityRow): string =>
    [validFrom, validTo, type, name].join("\0");
  const gone = new Map(current.map((row) => [identity(row), row]));
  for (const named of after ? names : []) {
    const row = { id, type: after?.type ?? "", ...named, normalName: normaliseName(named.name), ...draft.recorded };
    if (!gone.delete(identity(row))) draft.insert("entities", row);
  }
  for (const row of gone.values()) draft.close("entities", row);
}
