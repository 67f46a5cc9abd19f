import { entityTypeOf, type Ontology, suggest } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import type { AddEpisodesInput } from "../ingest/inputs.ts";
import { checkText, LONGEST, within } from "../ingest/text.ts";
import { addEpisodeRow, type Envelope, envelopeOf, repeated, sameAs } from "../ledger/episodes.ts";
import type { Parts } from "../parts.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { instant } from "../time/moment.ts";
import type { Capacity } from "./capacity.ts";

export const MOST_EPISODES = 500;

interface Checked extends Pick<EpisodeRow, "source" | "content"> {
  readonly envelope: Envelope;
}

export function checkBatchSize(size: number): void {
  if (size === 0) throw badInput("The list of episodes is empty.");
  if (size > MOST_EPISODES)
    throw new ErstwhileError("LIMIT_EXCEEDED", `The batch has ${size} episodes; the limit is ${MOST_EPISODES}.`);
}

/** Stores all of the episodes in one commit, or none. Returns them in order; a repeat is the episode that it repeats. */
export async function addEpisodes(
  { group, episodes }: AddEpisodesInput,
  parts: Parts,
  capacity: Capacity,
): Promise<EpisodeRow[]> {
  checkBatchSize(episodes.length);
  const checked = episodes.map((episode, position) => {
    const check = (): Checked => checkEpisode(episode, parts.ontology);
    return episodes.length === 1 ? check() : within(() => `episodes[${position}]`, check);
  });
  const status = parts.model ? "QUEUED" : "AWAITING_MODEL";
  const undated = checked.filter(({ envelope }) => !envelope.referenceTime).length;

  return parts.ledger.write(
    group,
    async (workshop) => {
      const { draft } = workshop;
      const stored = await Promise.all(checked.map(({ envelope }) => repeated(envelope, draft)));
      // Episodes that were stated at one time are ordered by id, so ids must sort as the batch does.
      const ids = checked.map(() => draft.nextId()).sort();
      // Each undated episode has a millisecond of its own, so that the later in the batch is the later stated.
      let received = draft.recordedAt - undated;
      const added = new Map<string, EpisodeRow>();
      const result = checked.map(({ envelope, ...text }, position) => {
        const id = present(ids[position]);
        const earlier = stored[position] ?? added.get(envelope.key ?? id);
        if (earlier) return sameAs(earlier, envelope);
        const referenceTime = envelope.referenceTime ?? instant(++received);
        const episode = addEpisodeRow({ ...envelope, referenceTime }, { ...text, status }, draft, id);
        added.set(envelope.key ?? id, episode);
        return episode;
      });
      if (status === "QUEUED") await capacity.reserve(added.size, workshop);
      const about = [...added.values()].map(({ id }) => id).join(" ");
      return { result, commit: about ? { kind: "ADD_EPISODE", about } : undefined };
    },
    Math.max(1, undated),
  );
}

function checkEpisode(input: AddEpisodesInput["episodes"][number], ontology: Ontology): Checked {
  const source = input.source ?? "TEXT";
  if (source === "FACTS") throw badInput("Send typed facts with addFacts.");
  const content = checkText(input.content, "content", LONGEST.content);
  const envelope = envelopeOf(input, [source, content]);
  const unknown = envelope.details.excludedTypes.find((type) => !entityTypeOf(ontology, type));
  if (unknown === undefined) return { source, content, envelope };
  throw badInput(
    `excludedTypes: The ontology has no entity type ${quoted(unknown)}.${suggest(unknown, ontology.entities.keys())}`,
  );
}
