import anyAscii from "any-ascii";

const GRAPHQL_NAME = /^(?!__)[A-Za-z_]\w*$/;

export function isGraphqlName(text: string): boolean {
  return GRAPHQL_NAME.test(text);
}

export function upperFirst(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lowers a leading acronym as a whole: `URL` gives `url`, and `HTTPServer` gives `httpServer`. */
export function lowerFirst(text: string): string {
  return text.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (capitals) => capitals.toLowerCase());
}

function wordsOf(text: string): string[] {
  return anyAscii(text).match(/[A-Za-z0-9]+/g) ?? ["unnamed"];
}

function startable(name: string): string {
  return /^[A-Za-z]/.test(name) ? name : `_${name}`;
}

/** `WORKS_AT`, `works at` and `worksAt` all give `WorksAt`. */
export function pascalCase(text: string): string {
  const words = wordsOf(text).map((word) => upperFirst(/[a-z]/.test(word) ? word : word.toLowerCase()));
  return startable(words.join(""));
}

/** An entity type keeps a name such as `Person` or `API` as it is. */
export function typeSpelling(text: string): string {
  return /^[A-Z][A-Za-z0-9]*$/.test(text) ? text : pascalCase(text);
}

/** An attribute keeps any name that GraphQL allows, `birth_date` too. */
export function fieldSpelling(text: string): string {
  return isGraphqlName(text) ? text : lowerFirst(pascalCase(text));
}

export function enumValueSpelling(text: string): string {
  return isGraphqlName(text) ? text : startable(wordsOf(text).join("_"));
}
