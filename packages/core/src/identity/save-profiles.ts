import { present } from "../collections.ts";
import { mapInTurns } from "../in-turns.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { FOREVER } from "../time/moment.ts";
import { fileParties } from "./match/matches.ts";
import { filedAlike } from "./match/sketch.ts";
import { hasNameHistory, saveNames } from "./names.ts";
import { normaliseName } from "./normalise-name.ts";
import { type Party, partyOf } from "./party.ts";
import type { Profile, ProfileChange } from "./profile.ts";
import { textsOf } from "./tally.ts";

/**
 * Saves profiles with all that follows from them: names, aliases, keys, handles and the index of candidates. The claims of
 * these entities have been folded. Returns those that are new, or have a new key, name or value.
 */
export async function saveProfiles(changes: readonly ProfileChange[], workshop: Workshop): Promise<Party[]> {
  const { draft } = workshop;
  if (changes.some(({ after }) => hasNameHistory(after))) await draft.flush();
  await mapInTurns(changes, (change) => saveProfile(change, draft));
  const parties = (
    await mapInTurns(changes, ({ before, after }) => ({
      before: before && partyOf(before),
      after: after && partyOf(after),
    }))
  ).filter(({ before, after }) => !before || !after || !filedAlike(before, after));
  await fileParties(parties, workshop);
  return parties.flatMap(({ before, after }) => (after && (!before || size(after) > size(before)) ? after : []));
}

function size({ keys, names, values }: Party): number {
  return Object.values(values).reduce((sum, some) => sum + some.length, keys.length + names.length);
}

async function saveProfile(change: ProfileChange, draft: Draft): Promise<void> {
  const { before, after } = change;
  const profile = present(after ?? before);
  const entity = profile.id;
  draft[before ? (after ? "update" : "remove") : "insert"]("profiles", { id: entity, profile });

  const handles = difference(change, "handles");
  for (const handle of handles.gone) draft.remove("handles", { handle, entity });
  for (const handle of handles.come) draft.insert("handles", { handle, entity });

  const spellings = difference(change, "spellings");
  for (const name of spellings.come)
    draft.insert("aliases", { entity, name, normalName: normaliseName(name), ...draft.recorded });
  const keys = difference(change, "keys");
  for (const key of keys.come) draft.insert("entityKeys", { entity, key, ...draft.recorded });
  if (spellings.gone.length + keys.gone.length === 0) return saveNames(entity, change, draft);
  const [aliases, keyRows] = await Promise.all([
    draft.findAll(
      "aliases",
      spellings.gone.map((name) => ({ index: "key", where: { entity, name, recordedTo: FOREVER } })),
    ),
    draft.findAll(
      "entityKeys",
      keys.gone.map((key) => ({ index: "key", where: { entity, key, recordedTo: FOREVER } })),
    ),
    saveNames(entity, change, draft),
  ]);
  for (const row of aliases) draft.close("aliases", row);
  for (const row of keyRows) draft.close("entityKeys", row);
}

function difference(
  change: ProfileChange,
  tally: "handles" | "spellings" | "keys",
): { gone: string[]; come: string[] } {
  const textsIn = (profile: Profile | null): string[] => textsOf(profile?.origins.map((origin) => origin[tally]) ?? []);
  const gone = new Set(textsIn(change.before));
  const come = textsIn(change.after).filter((text) => !gone.delete(text));
  return { gone: [...gone], come };
}
