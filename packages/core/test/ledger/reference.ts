// The time rules once more, as slowly and literally as they can be written, to check the fold against.
import { BEGINNING, endOfUnit, parseMoment } from "../../src/time/moment.ts";
import { claim, ontology } from "./story.ts";

function parse(line, referenceTime) {
  const { subject, relation, object, validFrom, validTo, attributes } = claim(line);
  const rule = ontology.relations.get(relation);
  const ends = rule.symmetric ? [subject.name, object.name].sort() : [subject.name, object.name];
  const stated = parseMoment(referenceTime).at;
  const [from, to] = [validFrom, validTo].map((date) => date && parseMoment(date));
  const unitEnd = to && endOfUnit(to.at, to.precision);
  const kind = from ? (to ? "bounded" : "open") : to ? "ending" : "undated";
  const common = {
    triple: `${ends[0]} ${relation} ${ends[1]}`,
    ends,
    relation,
    rule,
    attributes,
    stated,
    kind,
    unitEnd,
  };
  if (kind === "ending") return { ...common, to: to.at };
  return {
    ...common,
    precision: from?.precision,
    from: from?.at ?? stated,
    to: to ? (from.at < to.at ? to.at : unitEnd) : Infinity,
  };
}

function rivals(a, b) {
  if (a.truces.has(b.triple)) return false;
  if (a.triple === b.triple)
    return Object.entries(a.attributes).some(([name, value]) => (b.attributes[name] ?? value) !== value);
  const [subject, object] = [0, 1].map((end) => a.ends[end] === b.ends[end]);
  if (a.relation !== b.relation) return subject && object && a.rule.excludes.includes(b.relation);
  if (a.rule.symmetric) return a.ends.some((end) => b.ends.includes(end));
  return { many: false, onePerSubject: subject, onePerObject: object, oneToOne: subject || object }[a.rule.cardinality];
}

const closesInUnit = (ending, start) =>
  start.to === Infinity && ending.stated > start.stated && ending.to <= start.from && start.from < ending.unitEnd;

function firstThreeRules(claims) {
  const all = claims.filter(({ kind }) => kind !== "ending");
  const left = all.filter((a) => !all.some((b) => b.from === a.from && b.stated > a.stated && rivals(a, b)));
  const corrects = (b, a) => b.stated > a.stated || (b.stated === a.stated && b.to < a.to);
  const sameStart = (a) => left.filter((b) => b.kind === "bounded" && b.triple === a.triple && b.from === a.from);
  const starts = left.filter(
    (a) => a.kind !== "bounded" || sameStart(a).some((b) => b.to === a.to && !sameStart(a).some((c) => corrects(c, b))),
  );

  const allEndings = claims.filter(({ kind }) => kind === "ending");
  const wording = ({ triple, kind, from, precision, attributes }) =>
    JSON.stringify([triple, kind, from, precision, attributes]);
  const repeatsOf = (start) => starts.filter((other) => wording(other) === wording(start));
  const apart = (a, b) => {
    const [first, second] = [Math.min(a.to, b.to), Math.max(a.to, b.to)];
    const between = allEndings.filter(
      (ending) => ending.triple === a.triple && ending.to > first && ending.to <= second,
    );
    return starts.some(
      (start) =>
        start.triple === a.triple &&
        ((start.from >= first && start.from < second) ||
          between.some((ending) => repeatsOf(start).every((repeat) => closesInUnit(ending, repeat)))),
    );
  };
  const endings = allEndings.filter(
    (a) => !allEndings.some((b) => b.triple === a.triple && b.stated > a.stated && !apart(a, b)),
  );

  const endOf = (a) => {
    const own = endings.filter(({ triple }) => triple === a.triple);
    if (a.kind === "bounded")
      return Math.min(a.to, ...own.filter((b) => b.to > a.from && b.stated >= a.stated).map(({ to }) => to));
    const others = starts.filter((b) => !(b.kind === "bounded" && b.from > a.from && b.to <= a.stated));
    const stops = [
      ...own.map((b) =>
        closesInUnit(b, a) ? (a.from < b.stated && b.stated < b.unitEnd ? b.stated : b.unitEnd) : b.to,
      ),
      ...others.filter(({ triple }) => triple === a.triple).map(({ to }) => to),
      ...others.filter((b) => rivals(a, b)).map(({ from }) => from),
    ];
    return Math.min(...stops.filter((stop) => stop > a.from));
  };
  const spans = starts.map((start) => ({ ...start, end: endOf(start) }));
  const holding = (time) => {
    const running = spans.filter(({ from, end }) => from <= time && time < end);
    return running.filter((a) => !running.some((b) => b.from > a.from && rivals(a, b)));
  };
  return { holding, ends: [...endings, ...starts.filter(({ kind }) => kind === "bounded")] };
}

/** Gives, for any moment, the triples that hold then. Each truce is a pair of different triples. */
export function reference(episodes, truces = []) {
  const atPeace = (triple) =>
    new Set(
      truces
        .filter((pair) => pair.includes(triple))
        .flat()
        .filter((other) => other !== triple),
    );
  const claims = episodes
    .flatMap(({ referenceTime, lines }) => lines.map((line) => parse(line, referenceTime)))
    .map((one) => ({ ...one, truces: atPeace(one.triple) }));
  const dated = firstThreeRules(claims.filter(({ kind }) => kind !== "undated"));
  const isStale = (a) => {
    const holding = dated.holding(a.stated);
    if (holding.some((b) => b.stated > a.stated && rivals(a, b))) return true;
    if (holding.some(({ triple }) => triple === a.triple)) return false;
    return dated.ends.some((b) => b.triple === a.triple && b.stated > a.stated && b.to <= a.stated);
  };
  const { holding } = firstThreeRules(claims.filter((a) => a.kind !== "undated" || !isStale(a)));
  return (time) => [...new Set(holding(time).map(({ triple }) => triple))].sort();
}

export const MOMENTS = Array.from({ length: 86 }, (_, half) => Date.UTC(1999, half * 6));

export function tripleOf([subject, relation, object]) {
  return (
    relation === "MARRIED_TO" && object < subject ? [object, relation, subject] : [subject, relation, object]
  ).join(" ");
}

/** What a story believes at each of `MOMENTS`, in the form that `reference` gives. */
export async function holding(story) {
  const facts = (await story.facts()).filter(({ validFrom }) => validFrom !== BEGINNING);
  return MOMENTS.map((time) => {
    const held = facts.filter(({ validFrom, validTo }) => validFrom <= time && time < validTo);
    return [...new Set(held.map(({ line }) => tripleOf(line.split(" "))))].sort();
  });
}
