// The Cypher that holds a statement to one group and both clocks. The time rules come from core, as the same data that
// the stores match, and are only spelt here.
import {
  believed,
  type Condition,
  entityTimes,
  factProperty,
  factTimes,
  hint,
  historyProperty,
  jsonProperty,
  rowLabel,
  tokenOf,
  type View,
  valueTimes,
  type When,
  type Where,
} from "@erstwhile/core";

type Table = "values" | "facts";
type Tests = Where<"entities"> | Where<"values"> | Where<"facts">;

const OPERATORS: Readonly<Record<string, string>> = { gt: ">", gte: ">=", lt: "<", lte: "<=", in: "IN" };

function unsupported(rule: unknown): never {
  throw new Error(`The analytics schema cannot spell the time rule ${JSON.stringify(rule)}.`);
}

/** The planner's time grows steeply with the number of tests that it can tell apart. */
function asOneTest(tests: readonly string[]): string {
  return `coalesce(${tests.join(" AND ")}, false)`;
}

/** One for each statement. */
export class Guard {
  readonly parameters: Record<string, unknown> = {};
  readonly #view: View;
  readonly #when: When;
  #variables = 0;
  #bound = 0;

  constructor(view: View, when: When) {
    this.#view = view;
    this.#when = when;
    this.parameters.group = view.group;
  }

  variable(): string {
    return `guarded${this.#variables++}`;
  }

  /** An entity that exists at the view, with this type there. Only a root can start from an index. */
  entity(node: string, type: string | undefined, isRoot: boolean): string {
    const typed = `${this.entityColumn(node, "type")} ${type === undefined ? "IS NOT NULL" : `= ${this.bind(type)}`}`;
    if (!isRoot) return `${node} WHERE ${asOneTest([`${node}.group = $group`, typed])}`;
    return `${node}:Entity WHERE ${node}.group = $group AND ${node}.id IS NOT NULL AND ${asOneTest([typed])}`;
  }

  /** A fact of this relation, or of any, that the view shows. */
  fact(fact: string, relation: string | undefined): string {
    const { where, conditions } = factTimes(this.#view, this.#when);
    // A type lets Neo4j pass over a hub's other facts, but cannot be a parameter.
    const isPlain = relation !== undefined && /^\w+$/.test(relation);
    // `lapsed` only helps an index, and would give each statement a second form to plan.
    const own = { ...believed(this.#view), ...where, lapsed: undefined, relation: isPlain ? undefined : relation };
    const tests = [
      `${fact}.group = $group`,
      this.#tests(fact, own),
      ...conditions.map((condition) => this.#condition(fact, condition)),
    ];
    return `${fact}${isPlain ? `:\`${tokenOf(relation)}\`` : ""} WHERE ${asOneTest(tests)}`;
  }

  /** From the row that holds at the view, which is the node's own or one in its history. Null when none does. */
  entityColumn(node: string, column: "name" | "type"): string {
    const times = entityTimes(this.#view);
    const at = this.variable();
    const cell = (name: string): string => `${node}.${historyProperty(name)}[${at}]`;
    const positions = `range(0, coalesce(size(${node}.${historyProperty(column)}), 0) - 1)`;
    const earlier = `head([${at} IN ${positions} WHERE ${this.#tests(cell, times)} | ${cell(column)}])`;
    return `CASE WHEN ${this.#tests(node, times)} THEN ${node}.${column} ELSE ${earlier} END`;
  }

  /** An attribute's value at the view: a scalar, or a list of JSON texts. With `asText`, all of it as JSON text. */
  entityValue(node: string, attribute: string, asText: boolean): string {
    const where = { ...valueTimes(this.#view), relation: attribute };
    return this.#ofRow(
      "values",
      "bySubject",
      where,
      { subject: `${node}.id` },
      asText ? "value" : jsonProperty("value"),
    );
  }

  factScalar(fact: string, attribute: string): string {
    return `${fact}[${this.bind(factProperty(attribute))}]`;
  }

  /** A property of the row that a relationship repeats. */
  factCell(fact: string, property: string): string {
    return this.#ofRow("facts", "key", {}, { id: `${fact}.id`, recordedFrom: `${fact}.recordedFrom` }, property);
  }

  /** Never shares a name between equal values, so that the text, and with it the cached plan, is the same at all clocks. */
  bind(value: unknown): string {
    const name = `guard${this.#bound++}`;
    this.parameters[name] = value;
    return `$${name}`;
  }

  #ofRow(table: Table, index: string, where: Tests, links: Record<string, string>, property: string): string {
    const row = this.variable();
    const linked = Object.entries(links).map(([column, value]) => `${row}.${column} = ${value}`);
    const tests = [`${row}.group = $group`, ...linked, this.#tests(row, where)].join(" AND ");
    const match = `MATCH (${row}:${rowLabel(table)}) ${hint(row, table, index)} WHERE ${tests}`;
    return `head(COLLECT { ${match} RETURN ${row}[${this.bind(property)}] })`;
  }

  /** `row` is a variable, or says where each column is. */
  #tests(row: string | ((column: string) => string), where: Tests): string {
    const cell = typeof row === "string" ? (column: string): string => `${row}.${column}` : row;
    const tests = Object.entries(where).flatMap(([column, test]) => {
      if (test === undefined) return [];
      if (typeof test !== "object") return `${cell(column)} = ${this.bind(test)}`;
      return Object.entries(test)
        .filter(([, bound]) => bound !== undefined)
        .map(([name, bound]) => `${cell(column)} ${OPERATORS[name] ?? unsupported(test)} ${this.bind(bound)}`);
    });
    return tests.join(" AND ") || "true";
  }

  #condition(fact: string, condition: Condition<"facts">): string {
    if ("where" in condition) return `(${this.#tests(fact, condition.where)})`;
    if (!("any" in condition)) unsupported(condition);
    return `(${condition.any.map((part) => this.#condition(fact, part)).join(" OR ")})`;
  }
}
