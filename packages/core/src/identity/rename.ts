import { checkText, LONGEST } from "../ingest/text.ts";
import { momentOf } from "../ingest/told.ts";
import { addEpisodeRow, envelopeOf } from "../ledger/episodes.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { record } from "../ledger/record.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { noSuchEntity } from "./manual.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";
import { loadProfiles } from "./profile.ts";

export interface RenameInput {
  readonly id: string;
  readonly name: string;
  /** When it took the name. */
  readonly from?: string | null;
}

/** States an entity's name in an episode of its own, so that retracting the episode undoes it. */
export async function renameEntity(input: RenameInput, workshop: Workshop): Promise<EpisodeRow> {
  const { id } = input;
  const { draft } = workshop;
  const name = checkText(input.name, "name", LONGEST.name).trim();
  const attributesFrom = momentOf(input.from, "from");
  const profile = (await loadProfiles([id], draft)).get(id);
  if (!profile) throw noSuchEntity(id);
  const content = `Renamed to ${name}${input.from ? ` from ${input.from}` : ""}.`;
  const episode = addEpisodeRow(envelopeOf({}, null), { source: "FACTS", content, status: "DONE" }, draft);
  const mention = { id, type: profile.type, name, key: null, attributes: { [NAME_ATTRIBUTE]: name }, attributesFrom };
  await record(episode, { entities: [mention], facts: [] }, workshop);
  return episode;
}
