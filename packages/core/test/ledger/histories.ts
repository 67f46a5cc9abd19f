// Random episodes over so few names and dates that every rule meets every other.

import fc from "fast-check";
import { onNeo4j } from "../stores.ts";
import { claim } from "./story.ts";

const RELATIONS = [
  ["WORKS_AT"],
  ["MEMBER_OF"],
  ["CHAIRS"],
  ["HOLDS"],
  ["MARRIED_TO"],
  ["SUPPORTS", "OPPOSES"],
  ["VISITED"],
];
const ATTRIBUTES = ["", "", "", "role=a", "role=b", "site=x", "role=a site=y"];

function episodesOver({ relations, years, width, months, kinds, attributes }, most) {
  const year = fc.integer({ min: 2000, max: 2000 + years });
  const date = months
    ? fc.tuple(year, fc.constantFrom("", "", "-01", "-07")).map((parts) => parts.join(""))
    : year.map(String);
  const dates = fc.tuple(fc.constantFrom(...kinds), date, date).map(([kind, a, b]) => {
    const [from, to] = [a, b].sort();
    return { open: `${a}..`, undated: "..", ending: `..${a}`, bounded: `${from}..${to}` }[kind];
  });
  const one = relations[0] === "WORKS_AT" || relations[0] === "MEMBER_OF";
  const people = ["Ada", "Bo", "Cy", "Di"].slice(0, one ? 1 : width + 1);
  const things = relations[0] === "MARRIED_TO" ? people : ["Elm", "Fir", "Oak"].slice(0, width);
  const line = fc
    .tuple(
      ...[people, relations, things].map((words) => fc.constantFrom(...words)),
      dates,
      fc.constantFrom(...(one && attributes ? ATTRIBUTES : [""])),
    )
    .map((words) => words.join(" ").trim());
  const entity = fc.record({
    type: fc.constant("Person"),
    name: fc.constant("Ada"),
    attributes: fc.record({ occupation: fc.constantFrom("cook", "judge", "nurse") }),
    attributesFrom: fc.option(date, { freq: 2 }),
  });
  const episode = fc.record({
    referenceTime: date,
    lines: fc.array(line, { minLength: 1, maxLength: 2 }),
    entities: fc.array(entity, { maxLength: 1 }),
  });
  return fc.array(episode, { minLength: 1, maxLength: most, size: "max" });
}

/** Relations in which claims often override each other. */
export const CONTESTED = RELATIONS.slice(0, -1);

export const histories = (most, relations = [...RELATIONS, RELATIONS[0], RELATIONS[0], RELATIONS[1]], narrowest = 1) =>
  fc
    .record({
      relations: fc.constantFrom(...relations),
      years: fc.constantFrom(4, 12, 40),
      width: fc.integer({ min: narrowest, max: 3 }),
      months: fc.boolean(),
      kinds: fc.subarray(["open", "undated", "bounded", "ending"], { minLength: 1 }),
      attributes: fc.boolean(),
    })
    .chain((shape) => episodesOver(shape, most));

export const toInput = ({ referenceTime, lines, entities }) => ({ referenceTime, entities, facts: lines.map(claim) });

/** Set ERSTWHILE_FUZZ to a number of runs to search further, from a new seed. */
export const runs = (numRuns) =>
  process.env.ERSTWHILE_FUZZ
    ? { numRuns: Number(process.env.ERSTWHILE_FUZZ) }
    : { numRuns: Math.ceil(numRuns / (onNeo4j ? 10 : 1)), seed: 2027 };

export const WHOLE = { wholeUpTo: 1_000_000 };
/** Every slot counts as large, so that each write folds the narrowest window that it can. */
export const NARROW = { wholeUpTo: 0 };
