import type { FactExportFragment, Precision } from "../api/generated.ts";
import { describePeriod } from "../facts/period.ts";
import { toClock } from "../time/dates.ts";

const HEADER = [
  "subject",
  "subject_type",
  "relation",
  "object",
  "object_type",
  "period",
  "valid_from",
  "start_inferred",
  "valid_to",
  "validity",
  "disputed",
  "sentence",
  "attributes",
  "recorded",
  "quote",
  "source",
  "episode_id",
  "fact_id",
  "subject_id",
  "object_id",
];

/** A header, then each fact once, with its latest source. */
export function factRows(
  facts: readonly FactExportFragment[],
  isEvent: (relation: string) => boolean,
): (string | boolean | null)[][] {
  const rows = [...new Map(facts.map((fact) => [fact.id, fact])).values()].map((fact) => {
    const { subject, object, evidence } = fact;
    const [claim] = evidence.nodes;
    return [
      subject.name,
      subject.type,
      fact.relation,
      object.name,
      object.type,
      describePeriod(fact, isEvent(fact.relation)),
      asStated(fact.validFrom, fact.validFromPrecision),
      fact.validFromInferred,
      asStated(fact.validTo, fact.validToPrecision),
      fact.validity,
      fact.disputed,
      fact.sentence,
      JSON.stringify(fact.attributes),
      fact.recordedFrom,
      claim?.quote ?? null,
      claim?.episode.name ?? claim?.episode.sourceDescription ?? null,
      claim?.episode.id ?? null,
      fact.id,
      subject.id,
      object.id,
    ];
  });
  return [HEADER, ...rows];
}

const UNSTATED = { YEAR: /-01-01$/, MONTH: /-01$/, DAY: /$/, INSTANT: /$/ };

function asStated(time: string | null, precision: Precision | null): string | null {
  return time && toClock(Date.parse(time)).replace(UNSTATED[precision ?? "INSTANT"], "");
}
