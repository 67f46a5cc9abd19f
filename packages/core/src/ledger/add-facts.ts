import { present } from "../collections.ts";
import { badInput, quoted } from "../errors.ts";
import { noSuchEntity } from "../identity/manual.ts";
import { loadProfiles } from "../identity/profile.ts";
import { idsUnder, idUnder } from "../ids.ts";
import type { AddFactsInput, AddFactsResult } from "../ingest/inputs.ts";
import type { Told, ToldEntity } from "../ingest/told.ts";
import { checkTypedFacts } from "../ingest/typed-facts.ts";
import type { EpisodeRow } from "../store/rows.ts";
import type { Draft } from "./draft.ts";
import { addEpisodeRow, envelopeOf, repeated } from "./episodes.ts";
import type { Ledger } from "./ledger.ts";
import { entitiesIn, mentionPositions } from "./mentions.ts";
import { record } from "./record.ts";

export async function addFacts(input: AddFactsInput, ledger: Ledger): Promise<AddFactsResult> {
  const told = checkTypedFacts(input, ledger.ontology);
  const envelope = envelopeOf(input, told);
  return ledger.write(input.group, async (workshop) => {
    const { draft } = workshop;
    const earlier = await repeated(envelope, draft);
    if (earlier) return { result: await firstAnswer(earlier, told, draft) };

    await checkIds(told, draft);
    const episode = addEpisodeRow(envelope, { source: "FACTS", content: told.content, status: "DONE" }, draft);
    const entities = await record(episode, told, workshop);
    return {
      result: { episode, recordedAt: draft.recordedAt, entities },
      commit: { kind: "ADD_FACTS", about: episode.id },
    };
  });
}

async function checkIds(told: Told, draft: Draft): Promise<void> {
  const named = entitiesIn(told).filter((entity): entity is ToldEntity & { id: string } => entity.id !== undefined);
  const profiles = await loadProfiles(
    named.map(({ id }) => id),
    draft,
  );
  for (const { id, type } of named) {
    const profile = profiles.get(id);
    if (!profile) throw noSuchEntity(id);
    if (profile.type !== type) throw badInput(`The entity ${quoted(id)} is of type ${profile.type}, not ${type}.`);
  }
}

async function firstAnswer(episode: EpisodeRow, told: Told, draft: Draft): Promise<AddFactsResult> {
  const { id, recordedAt } = episode;
  const mentions = await draft.find("mentions", {
    index: "key",
    where: { id: idsUnder(id), recordedFrom: recordedAt },
  });
  const entityOf = new Map(mentions.map((mention) => [mention.id, mention.entity]));
  const { positions } = mentionPositions(told);
  const entities = told.entities.map((entity) => present(entityOf.get(idUnder(id, present(positions.get(entity))))));
  return { episode, recordedAt, entities };
}
