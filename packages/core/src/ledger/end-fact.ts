import { present } from "../collections.ts";
import { badInput } from "../errors.ts";
import { bounded, type ClaimDates, ending } from "../ingest/dates.ts";
import type { Commit, EndFactInput } from "../ingest/inputs.ts";
import { momentOf, type ToldEntity } from "../ingest/told.ts";
import { lineOf } from "../ingest/typed-facts.ts";
import type { ClaimRow, EpisodeRow, FactRow, MentionRow } from "../store/rows.ts";
import { BEGINNING, FOREVER, type Moment } from "../time/moment.ts";
import { citedClaim, currentFact } from "./current-fact.ts";
import type { Draft } from "./draft.ts";
import { addEpisodeRow, type Envelope, envelopeOf, repeated } from "./episodes.ts";
import type { Ledger, Workshop } from "./ledger.ts";
import { record } from "./record.ts";

export interface EndFactResult extends Commit {
  readonly episode: EpisodeRow;
}

/** States when a fact ended, in an episode of its own. */
export async function endFact(input: EndFactInput, ledger: Ledger): Promise<EndFactResult> {
  const end = present(momentOf(input.validTo, "validTo"));
  const envelope = envelopeOf(input, [input.id, end]);
  return ledger.write(input.group, async (workshop) => {
    const { draft } = workshop;
    const earlier = await repeated(envelope, draft);
    if (earlier) return { result: { episode: earlier, recordedAt: earlier.recordedAt } };

    const fact = await currentFact(input.id, draft);
    const episode = await stateEnd({ held: fact, claim: await citedClaim(fact.id, draft), end }, envelope, workshop);
    return { result: { episode, recordedAt: draft.recordedAt }, commit: { kind: "END_FACT", about: episode.id } };
  });
}

type Held = Pick<FactRow, "attributes" | "sentence" | "validFrom" | "validFromPrecision" | "validFromInferred">;

export interface NewEnd {
  /** A fact, or a claim that makes none. */
  readonly held: Held & Partial<Pick<FactRow, "subject">>;
  /** A claim of it. The end is said of the same two origins, so it stays with that claim if a merge is undone. */
  readonly claim: ClaimRow;
  readonly end: Moment;
}

export async function stateEnd(
  { held, claim, end }: NewEnd,
  envelope: Envelope,
  workshop: Workshop,
): Promise<EpisodeRow> {
  const { draft, rivalry } = workshop;
  const { relation } = claim;
  if (rivalry.ruleOf(relation).event) {
    throw badInput(
      `${relation} is an event, which covers only its own dates. Retract it and add it again with the right ones.`,
    );
  }
  const [first, second] = await Promise.all([
    mentionOf(claim.subjectMention, draft),
    mentionOf(present(claim.objectMention), draft),
  ]);
  // The claim may have named the ends of a symmetric relation the other way round.
  const flipped = (held.subject ?? first.entity) !== first.entity;
  const [subject, object] = [told(flipped ? second : first), told(flipped ? first : second)];
  const { attributes, sentence } = held;
  const claims = datesOfEnd(held, end).map((dates) => ({
    subject,
    relation,
    object,
    attributes,
    dates,
    sentence: null,
  }));
  const quote = lineOf(present(claims[0]));
  const episode = addEpisodeRow(envelope, { source: "FACTS", content: quote, status: "DONE" }, draft);
  await record(episode, { entities: [], facts: claims.map((one) => ({ ...one, quote, sentence })) }, workshop);
  return episode;
}

/**
 * A bounded claim with the fact's own start can move its end later. It does not always move it sooner: to a claim that
 * resumed after an interruption it is one more interlude, and it leaves an earlier ending with nothing to end. So an
 * ending goes with it.
 */
function datesOfEnd({ validFrom, validFromPrecision, validFromInferred }: Held, end: Moment): ClaimDates[] {
  if (validFrom === BEGINNING) return [ending(end.at, end.precision)];
  const interval = bounded({ at: validFrom, precision: validFromPrecision ?? "INSTANT", offset: 0 }, end);
  return [{ ...interval, validFromInferred }, ending(interval.validTo, null)];
}

async function mentionOf(id: string, draft: Draft): Promise<MentionRow> {
  return present((await draft.find("mentions", { index: "key", where: { id, recordedTo: FOREVER } }))[0]);
}

function told({ origin, type, name }: MentionRow): ToldEntity {
  return { id: origin, type, name, key: null, attributes: {}, attributesFrom: null };
}
