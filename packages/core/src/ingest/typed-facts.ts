import type { Ontology } from "@erstwhile/ontology";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { describeAttributes, sentenceOf } from "../graph/sentence.ts";
import { formatMoment } from "../time/moment.ts";
import type { AddFactsInput } from "./inputs.ts";
import { checkText, LONGEST, within } from "./text.ts";
import { checkEntity, checkFact, type Told, type ToldEntity, type ToldFact } from "./told.ts";

export const MOST_IN_BATCH = 10_000;

export interface TypedFacts extends Told {
  readonly content: string;
}

/** Checks a whole batch. With no text of its own, its episode gets a line for each thing that it says. */
export function checkTypedFacts(input: AddFactsInput, ontology: Ontology): TypedFacts {
  const size = (input.entities?.length ?? 0) + (input.facts?.length ?? 0);
  if (size === 0) throw badInput("There is nothing to add: give some entities or facts.");
  if (size > MOST_IN_BATCH) {
    throw new ErstwhileError(
      "LIMIT_EXCEEDED",
      `The batch has ${size} entities and facts; the limit is ${MOST_IN_BATCH}.`,
    );
  }
  const content = input.content ? checkText(input.content, "content", LONGEST.content) : null;

  const entities = (input.entities ?? []).map((entity, position) =>
    within(
      () => `entities[${position}] (${quoted(entity.name)})`,
      () => checkEntity(entity, ontology),
    ),
  );
  const facts = (input.facts ?? []).map((fact, position) =>
    within(
      () =>
        `facts[${position}] (${quoted(fact.subject.name)} ${fact.relation.slice(0, LONGEST.label)} ${quoted(fact.object.name)})`,
      (): ToldFact => {
        const told = checkFact(fact, ontology);
        if (content === null) return { ...told, quote: told.quote ?? lineOf(told) };
        if (told.quote === null || content.includes(told.quote)) return told;
        throw badInput(`The quote ${quoted(told.quote)} is not in the episode's content.`);
      },
    ),
  );
  return {
    entities,
    facts,
    content: content ?? [...entities.map(lineOfEntity), ...facts.map(({ quote }) => quote)].join("\n"),
  };
}

export function lineOfEntity({ name, type, attributes }: ToldEntity): string {
  const details = describeAttributes(attributes);
  return `${name} (${type}${details && `; ${details}`})`;
}

export function lineOf(fact: Omit<ToldFact, "quote">): string {
  const { subject, object, sentence, dates } = fact;
  if (sentence !== null) return sentence;
  const from = dates?.validFromPrecision ? ` from ${formatMoment(dates.validFrom, dates.validFromPrecision)}` : "";
  const until = dates?.validToPrecision ? ` until ${formatMoment(dates.validTo, dates.validToPrecision)}` : "";
  return `${sentenceOf(fact, subject.name, object.name)}${from}${until}`;
}
