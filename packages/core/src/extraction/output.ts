// The model's answer as the ledger keeps it. Names are tied to their types and keys, so it reads without its context.
import { groupBy } from "../collections.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import { spellingOf } from "../ingest/told.ts";
import type { Answer, AnsweredFact, AnsweredValue } from "./answer.ts";
import type { Context } from "./context.ts";

export type Party = {
  readonly name: string;
  readonly key: string | null;
  /** The types that the model gave this name, then those that the graph has for it. A relation chooses among them. */
  readonly types: readonly string[];
};

export type OutputFact = Omit<AnsweredFact, "subject" | "object"> & {
  readonly subject: Party;
  readonly object: Party;
  /** The assistant said it, and the graph already held it. */
  readonly echo?: true;
};

export type OutputValue = Omit<AnsweredValue, "entity"> & { readonly entity: Party };

export type Output = {
  readonly entities: readonly Party[];
  readonly facts: readonly OutputFact[];
  readonly values: readonly OutputValue[];
  readonly malformed: readonly string[];
};

export function outputOf(answer: Answer, context: Context): Output {
  const listed = groupBy(answer.entities, ({ name }) => normaliseName(name));
  const known = groupBy(context.entities, ({ label }) => normaliseName(label));
  const typesOf = (label: string): string[] =>
    [listed, known].flatMap((all) => all.get(normaliseName(label))?.map(({ type }) => type) ?? []);
  const partyOf = (label: string, otherName = label): Party => {
    const numbered = known.get(normaliseName(label))?.find(({ key }) => key !== null);
    if (numbered) return { name: numbered.name, key: numbered.key, types: [numbered.type] };
    return { name: label, key: null, types: [...new Set([...typesOf(label), ...typesOf(otherName)])] };
  };
  // An ending finds its fact only if both spell an undeclared relation alike.
  const relations = context.facts.map(([, relation]) => relation);
  const relationOf = (label: string): string => spellingOf(label, relations) ?? upperSnake(label);
  return {
    entities: answer.entities.map(({ name }) => partyOf(name)),
    facts: answer.facts.map((fact) => ({
      ...fact,
      subject: partyOf(fact.subject),
      relation: relationOf(fact.relation),
      object: partyOf(fact.object),
    })),
    values: answer.values.map((value) => ({
      ...value,
      entity: partyOf(value.entity, value.attribute === NAME_ATTRIBUTE ? value.value : value.entity),
    })),
    malformed: answer.malformed,
  };
}

const CARRIED = 10;

/** Adds entities from the first chunk of a document and from the last one read, which the graph does not have yet. */
export function withEarlier(context: Context, outputs: readonly Output[]): Context {
  const earlier = [outputs[0], outputs.at(-1)].flatMap((output) => output?.entities.slice(0, CARRIED) ?? []);
  const fresh = new Map(earlier.map(({ name, types: [type = ""] }) => [name, { label: name, name, type, key: null }]));
  for (const { name } of context.entities) fresh.delete(name);
  return { ...context, entities: [...context.entities, ...fresh.values()] };
}

export function joinOutputs(outputs: readonly Output[]): Output {
  return {
    entities: outputs.flatMap(({ entities }) => entities),
    facts: outputs.flatMap(({ facts }) => facts),
    values: outputs.flatMap(({ values }) => values),
    malformed: outputs.flatMap(({ malformed }) => malformed),
  };
}

function upperSnake(label: string): string {
  return label
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")
    .replace(/[\s-]+/g, "_")
    .toUpperCase();
}
