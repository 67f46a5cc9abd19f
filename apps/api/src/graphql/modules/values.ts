import { BEGINNING, badInput, FOREVER, formatMoment, parseMoment, quoted } from "@erstwhile/core";
import type { Module } from "../module.ts";

/** A time for a nullable field: an open end or an unknown start is null. */
export function timeOrNull(at: number): number | null {
  return at === BEGINNING || at === FOREVER ? null : at;
}

/** A date goes to the engine as text, which keeps its precision. */
function checkedDate(value: unknown): string {
  if (typeof value !== "string") throw badInput('A date is written as a string, such as "2019" or "2019-03-04".');
  parseMoment(value);
  return value;
}

function checkedDay(value: unknown): string {
  const text = checkedDate(value);
  if (parseMoment(text).precision !== "DAY") throw badInput(`${quoted(text)} is not a day, such as 2019-03-04.`);
  return text;
}

function checkedInteger(value: unknown): unknown {
  if (Number.isSafeInteger(value)) return value;
  throw badInput(`A Long is a whole number within ±${Number.MAX_SAFE_INTEGER}.`);
}

export const values: Module = {
  typeDefs: `
    "RFC 3339 with an offset. As input, 2019, 2019-03 and 2019-03-04 work too. Output is UTC."
    scalar DateTime
    "A day, such as 2019-03-04."
    scalar Date
    "A whole number of up to 53 bits, as a JSON number."
    scalar Long
    scalar JSON

    "How exactly a date was stated."
    enum Precision { YEAR MONTH DAY INSTANT }
    "Relative to \`asOf\`. An event stays VALID once it has begun."
    enum Validity { VALID ENDED UPCOMING ALL }
    enum SortDirection { ASC DESC }

    "Half-open: it includes \`from\` and not \`to\`. Either may be left out."
    input Interval { from: DateTime, to: DateTime }
    input StringFilter { eq: String, in: [String!], "Ignores case." contains: String }
    input IDFilter { eq: ID, in: [ID!] }`,
  scalars: {
    DateTime: {
      serialize: (value) => (typeof value === "number" ? formatMoment(value) : value),
      parseValue: checkedDate,
    },
    Date: { parseValue: checkedDay },
    Long: { parseValue: checkedInteger },
    // A literal's objects have no prototype; a copy makes them the same as a variable's.
    JSON: { parseValue: (value) => structuredClone(value) },
  },
};
