// The library is never told a real label, relationship type or property, only marks such as `#12`. Its Cypher matches
// nothing until each mark has been replaced, and a replacement brings its guard: no pattern can be left unguarded.
import type { Guard } from "./guard.ts";

/** Cypher for the inside of a pattern, or for a value, given the variable that the library chose. */
export type Expansion = (guard: Guard, variable: string, isRoot: boolean) => string;

/** The library passes all that a caller wrote as parameters, so its text holds only its own words and field names. */
const NAMED = "(\\w*):`#(\\d+)`";
const ROOT = new RegExp(`MATCH \\(${NAMED}\\)`, "g");
const HOP = new RegExp(`((?:MATCH |\\[)\\(\\w+\\)<?-)\\[${NAMED}\\](->?)\\(${NAMED}\\)`, "g");
const PROPERTY = /(\w+(?:\.\w+)*)\.`#(\d+)`/g;
/** What must not be left once those are taken out: a mark, another pattern, a procedure or a write. */
const UNKNOWN = [
  /[#`]|-\[|--|apoc\.\w+\./,
  /<matched>\s*[,(<-]|\b(?:EXISTS|COUNT|COLLECT) \{(?!\s*<matched>)/,
  /(?<![.\w])(?:CALL [^({]|(?:MATCH|CREATE|MERGE|SET|DELETE|REMOVE|LOAD|USE)\s)/,
];

function unexpected(cypher: string): never {
  throw new Error(`@neo4j/graphql wrote a statement of an unknown shape:\n${cypher}`);
}

export class Marks {
  readonly #expansions: Expansion[] = [];

  add(expansion: Expansion): string {
    return `#${this.#expansions.push(expansion) - 1}`;
  }

  expand(cypher: string, guard: Guard): string {
    const rest = cypher.replace(ROOT, "<matched>").replace(HOP, "<matched>").replace(PROPERTY, "");
    if (UNKNOWN.some((pattern) => pattern.test(rest))) unexpected(cypher);
    const expanded = (variable: string, mark: string, isRoot = false): string =>
      (this.#expansions[Number(mark)] ?? unexpected(cypher))(guard, variable || guard.variable(), isRoot);
    return cypher
      .replace(ROOT, (_, node, label) => `MATCH (${expanded(node, label, true)})`)
      .replace(
        HOP,
        (_, start, fact, type, arrow, node, label) =>
          `${start}[${expanded(fact, type)}]${arrow}(${expanded(node, label)})`,
      )
      .replace(PROPERTY, (_, variable, property) => expanded(variable, property));
  }
}
