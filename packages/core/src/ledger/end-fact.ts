import { present } from "../collections.ts";
import { badInput } from "../errors.ts";
import { bounded, type ClaimDates, ending } from "../ingest/dates.ts";
import type { Commit, EndFactInput } from "../ingest/inputs.ts";
import { momentOf, type ToldEntity } from "../ingest/told.ts";
import { lineOf } from "../ingest/typed-facts.ts";
import type { EpisodeRow, FactRow } from "../store/rows.ts";
import { BEGINNING, FOREVER, type Moment } from "../time/moment.ts";
import { currentFact } from "./current-fact.ts";
import type { Draft } from "./draft.ts";
import { addEpisodeRow, envelopeOf, repeated } from "./episodes.ts";
import type { Ledger } from "./ledger.ts";
import { record } from "./record.ts";

export interface EndFactResult extends Commit {
  readonly episode: EpisodeRow;
}

/** States when a fact ended, in an episode of its own. */
export async function endFact(input: EndFactInput, ledger: Ledger): Promise<EndFactResult> {
  const end = present(momentOf(input.validTo, "validTo"));
  const envelope = envelopeOf(input, [input.id, end]);
  return ledger.write(input.group, async (workshop) => {
    const { draft, rivalry } = workshop;
    const earlier = await repeated(envelope, draft);
    if (earlier) return { result: { episode: earlier, recordedAt: earlier.recordedAt } };

    const fact = await currentFact(input.id, draft);
    const { relation, attributes } = fact;
    if (rivalry.ruleOf(relation).event) {
      throw badInput(
        `${relation} is an event, which covers only its own dates. Retract it and add it again with the right ones.`,
      );
    }
    const [subject, object] = await Promise.all([mentionOf(fact.subject, draft), mentionOf(fact.object, draft)]);
    const claims = datesOfEnd(fact, end).map((dates) => ({
      subject,
      relation,
      object,
      attributes,
      dates,
      sentence: null,
    }));
    const quote = lineOf(present(claims[0]));
    const episode = addEpisodeRow(envelope, { source: "FACTS", content: quote, status: "DONE" }, draft);
    await record(
      episode,
      { entities: [], facts: claims.map((claim) => ({ ...claim, quote, sentence: fact.sentence })) },
      workshop,
    );
    return { result: { episode, recordedAt: draft.recordedAt }, commit: { kind: "END_FACT", about: episode.id } };
  });
}

/**
 * A bounded claim with the fact's own start can move its end later. It does not always move it sooner: to a claim that
 * resumed after an interruption it is one more interlude, and it leaves an earlier ending with nothing to end. So an
 * ending goes with it.
 */
function datesOfEnd({ validFrom, validFromPrecision, validFromInferred }: FactRow, end: Moment): ClaimDates[] {
  if (validFrom === BEGINNING) return [ending(end.at, end.precision)];
  const interval = bounded({ at: validFrom, precision: validFromPrecision ?? "INSTANT", offset: 0 }, end);
  return [{ ...interval, validFromInferred }, ending(interval.validTo, null)];
}

async function mentionOf(id: string, draft: Draft): Promise<ToldEntity> {
  const [entity] = await draft.find("entities", { index: "key", where: { id, recordedTo: FOREVER, validTo: FOREVER } });
  const { type, name } = present(entity);
  return { id, type, name, key: null, attributes: {}, attributesFrom: null };
}
