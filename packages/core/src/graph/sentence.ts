import type { Attributes, Json } from "@erstwhile/ontology";

/** Words a fact that has no sentence of its own: "Ada works at Acme (role: engineer)". */
export function sentenceOf(
  fact: { readonly relation: string; readonly attributes: Attributes; readonly sentence?: string | null },
  subjectName: string,
  objectName: string,
): string {
  if (fact.sentence != null) return fact.sentence;
  const details = describeAttributes(fact.attributes);
  return `${subjectName} ${wordsOf(fact.relation)} ${objectName}${details && ` (${details})`}`;
}

/** "role: engineer, start year: 2019", in an order that does not depend on how they arrived. */
export function describeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => `${wordsOf(name)}: ${textOf(value)}`)
    .join(", ");
}

export function withFullStop(sentence: string): string {
  const text = sentence.trim();
  return /\p{Sentence_Terminal}["'”’]?$/u.test(text) ? text : `${text}.`;
}

function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
