import type { Report } from "./ontology-error.ts";
import { suggest } from "./suggest.ts";
import { isRecord, show, type UnknownRecord } from "./values.ts";

/** Reads the options of one definition. A bad one is reported and read as absent, so that checking can go on. */
export class Options {
  readonly #values: UnknownRecord;
  readonly report: Report;

  constructor(definition: unknown, known: readonly string[], report: Report) {
    this.report = report;
    this.#values = isRecord(definition) ? definition : {};
    const options = `The options are ${known.join(", ")}.`;
    if (!isRecord(definition)) report(`must be an object, but is ${show(definition)}. ${options}`);
    for (const key of Object.keys(this.#values)) {
      if (!known.includes(key)) report(`has no option ${show(key)}.${suggest(key, known) || ` ${options}`}`);
    }
  }

  raw(key: string): unknown {
    return this.#values[key];
  }

  text(key: string): string | undefined {
    return this.#read(key, "text", (value) => typeof value === "string");
  }

  flag(key: string): boolean {
    return this.#read(key, "true or false", (value) => typeof value === "boolean") ?? false;
  }

  graphqlName(key: string): string | undefined {
    const rule = 'a GraphQL name (ASCII letters, digits and "_", not starting with a digit or "__")';
    return this.#read(key, rule, (value): value is string => typeof value === "string" && GRAPHQL_NAME.test(value));
  }

  choice<T extends string>(key: string, choices: readonly T[]): T | undefined {
    const isChoice = (value: unknown): value is T => choices.some((choice) => choice === value);
    return this.#read(key, `one of ${choices.map(show).join(", ")}`, isChoice);
  }

  definitions(key: string): ReadonlyMap<string, unknown> {
    return new Map(Object.entries(this.#read(key, "an object from names to definitions", isRecord) ?? {}));
  }

  /** A list of names, each of which must be among `known`. With no `known`, there is nothing to check them against. */
  names(key: string, noun: string, known: ReadonlySet<string> | undefined): string[] {
    const given = this.#values[key];
    const example = typeof given === "string" ? ` such as [${show(given)}]` : "";
    const isNames = (value: unknown): value is string[] =>
      Array.isArray(value) && value.every((item) => typeof item === "string");
    return [...new Set(this.#read(key, `a list of names${example}`, isNames))].filter((name) => {
      if (known === undefined || known.has(name)) return true;
      const fix = suggest(name, known) || " Declare it, or remove it from the list.";
      this.report(`"${key}" names ${show(name)}, which is not a declared ${noun}.${fix}`);
      return false;
    });
  }

  #read<T>(key: string, expected: string, accepts: (value: unknown) => value is T): T | undefined {
    const value = this.#values[key];
    if (value == null) return undefined;
    if (accepts(value)) return value;
    this.report(`"${key}" must be ${expected}, but is ${show(value)}.`);
    return undefined;
  }
}

const GRAPHQL_NAME = /^(?!__)[A-Za-z_]\w*$/;
