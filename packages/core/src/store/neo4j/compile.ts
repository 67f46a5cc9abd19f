import type { Cell, Condition, JsonTerm, Order, Query, Range, Selection } from "../query.ts";
import type { Column, TableName } from "../tables.ts";
import { isFilterable } from "./cells.ts";
import { describe, jsonProperty, quote, rowLabel } from "./names.ts";

/** Cypher that leaves the rows in `n0`. It reads the cells from the list `q`, and depends only on the query's shape. */
export interface Match {
  readonly text: string;
  readonly cells: readonly unknown[];
}

const OPERATORS = [
  ["gt", ">"],
  ["gte", ">="],
  ["lt", "<"],
  ["lte", "<="],
] as const;
const TYPES = { number: "FLOAT", string: "STRING", boolean: "BOOLEAN" } as const;

type Test = Cell | Range | undefined;

/** The variable of a row, which is named for how deep its subquery lies. */
interface Scope {
  readonly table: TableName;
  readonly depth: number;
  /** The subqueries that must run before the condition being compiled can be tested. */
  readonly calls: string[];
}

export function compile<T extends TableName>(table: T, query: Query<T>): Match {
  const compiler = new Compiler();
  return { text: compiler.query(table, query), cells: compiler.cells };
}

/** The hint that makes a node's match seek in an index. Without SEEK, stale statistics can choose a scan of all groups. */
export function hint(variable: string, table: TableName, index: string): string {
  const columns = ["group", ...(describe(table).indexes[index] ?? [])];
  return `USING INDEX SEEK ${variable}:${rowLabel(table)}(${columns.map(quote)})`;
}

class Compiler {
  readonly cells: unknown[] = [];
  #subqueries = 0;

  query<T extends TableName>(table: T, query: Query<T>): string {
    const { order, limit } = query;
    const scope = { table, depth: 0, calls: [] };
    const rows = this.#selection(scope, query, {}, order);
    const limited = limit === undefined ? "" : " LIMIT $limit";
    if (!order?.by.length) return `${rows} WITH n0${order?.distinct && limit !== 0 ? " LIMIT 1" : limited}`;
    // Neo4j relies on an index's order only if it is asked for from the first column, even where that has one value.
    const by = [...fixedColumns(table, query).filter((column) => !order.by.includes(column as Column<T>)), ...order.by];
    const terms = by.map((term, position) => `${this.#term(scope, term)} AS k${position}`);
    const keys = by.map((_, position) => `k${position}`);
    const sorted = `ORDER BY ${keys.map((key) => (order.descending ? `${key} DESC` : key))}`;
    const distinct = order.distinct ? ` WITH ${keys}, head(collect(n0)) AS n0 ${sorted}` : "";
    return `${rows} WITH n0, ${terms} ${sorted}${distinct}${limited}`;
  }

  /**
   * Neo4j uses an index only when each of its columns has a predicate, and seeks only as far as the first range. The
   * planner sees just that much. All other tests are hidden from it, which leaves it one plan and little to think about.
   */
  #selection<T extends TableName>(
    scope: Scope,
    { index, where, filter }: Selection<T>,
    links: Readonly<Record<string, string | undefined>>,
    order?: Order<T>,
  ): string {
    const node = `n${scope.depth}`;
    const tests = new Map(Object.entries<Test>(where));
    const linked = new Map(Object.entries(links));
    const seek = [`${node}.group = $p.group`];
    const rest: string[] = [];
    let seeking = true;
    let fromCursor = false;
    for (const column of describe(scope.table).indexes[index] ?? []) {
      const value = this.#term(scope, column);
      const [link, test] = [linked.get(column), tests.get(column)];
      if (!seeking) seek.push(`${value} IS NOT NULL`);
      else if (link !== undefined) {
        seek.push(`${value} = n${scope.depth - 1}.${quote(link)}`);
        linked.delete(column);
      } else if (test !== undefined && (typeof test !== "object" || test.in)) {
        seek.push(...this.#test(value, typeof test === "object" ? { in: test.in } : test));
        tests.set(column, typeof test === "object" ? { ...test, in: undefined } : undefined);
      } else {
        const cursor = order?.by[0] === column ? { [order.descending ? "lte" : "gte"]: order.after?.[0] } : undefined;
        fromCursor = cursor !== undefined;
        const bounds = [...this.#test(value, test), ...this.#test(value, cursor)];
        seek.push(...(bounds.length > 0 ? bounds : [`${value} IS NOT NULL`]));
        tests.delete(column);
        seeking = false;
      }
    }
    for (const [column, link] of linked) {
      if (link !== undefined) rest.push(`${this.#term(scope, column)} = n${scope.depth - 1}.${quote(link)}`);
    }
    for (const [column, test] of tests) rest.push(...this.#test(this.#term(scope, column), test));
    if (order?.after) rest.push(this.#after(scope, order, order.after, fromCursor));
    let later = "";
    for (const part of filter ? conjuncts(filter) : []) {
      const test = this.#condition(scope, part);
      if (scope.calls.length === 0) rest.push(test);
      else later += ` ${scope.calls.splice(0).join(" ")} WITH * WHERE coalesce(${test}, false)`;
    }
    const checked = joined(rest);
    if (checked !== "true") seek.push(`coalesce(${checked}, false)`);
    return `MATCH (${node}:${rowLabel(scope.table)}) ${hint(node, scope.table, index)} WHERE ${seek.join(" AND ")}${later}`;
  }

  /** Where the seek starts at the cursor, inequality is enough. Unlike an index, `>` can put emoji before U+FFFD. */
  #after<T extends TableName>(
    scope: Scope,
    { by, descending }: Order<T>,
    after: readonly Cell[],
    fromCursor: boolean,
  ): string {
    const beyond = descending ? "<" : ">";
    return by.reduceRight((tie, term, position) => {
      const [value, cell] = [this.#term(scope, term), this.#bind(after[position])];
      return `(${value} ${fromCursor && position === 0 ? "<>" : beyond} ${cell} OR (${value} = ${cell} AND ${tie}))`;
    }, "false");
  }

  #test(value: string, test: Test): string[] {
    if (test === undefined) return [];
    if (typeof test !== "object") return [`${value} = ${this.#bind(test)}`];
    const parts = OPERATORS.flatMap(([name, operator]) =>
      test[name] === undefined ? [] : [`${value} ${operator} ${this.#bind(test[name])}`],
    );
    // An equality keeps the order of an index, and a list does not.
    if (test.in?.length === 1) parts.push(`${value} = ${this.#bind(test.in[0])}`);
    else if (test.in) parts.push(`${value} IN ${this.#bind(test.in)}`);
    return parts;
  }

  /** A comparison with a missing value, or with one of another type, is null, which only `not` must turn to false. */
  #condition<T extends TableName>(scope: Scope, condition: Condition<T>): string {
    const each = (part: Condition<T>): string => this.#condition(scope, part);
    if ("all" in condition) return cases("all", condition.all.map(each));
    if ("any" in condition) return cases("any", condition.any.map(each));
    if ("not" in condition) return `(NOT coalesce(${each(condition.not)}, false))`;
    if ("where" in condition) {
      const tests = Object.entries<Test>(condition.where);
      return joined(tests.flatMap(([column, test]) => this.#test(this.#term(scope, column), test)));
    }
    if ("exists" in condition) {
      const { table, on } = condition.exists;
      const inner = { table, depth: scope.depth + 1, calls: [] };
      const rows = this.#selection(inner, condition.exists as Selection<TableName>, on);
      const found = `e${this.#subqueries++}`;
      // Neo4j plans an EXISTS several times over at each level of nesting, which takes minutes at three levels.
      scope.calls.push(
        `CALL (q, n${scope.depth}) { ${rows} WITH n${inner.depth} LIMIT 1 RETURN count(*) > 0 AS ${found} }`,
      );
      return found;
    }
    const value = this.#term(scope, condition.term);
    if ("range" in condition) return joined(this.#test(value, condition.range));
    if ("includes" in condition) {
      return `(${value} IS :: LIST<ANY> AND ${this.#bind(JSON.stringify(condition.includes))} IN ${value})`;
    }
    if ("contains" in condition) {
      const part = this.#bind(condition.contains.toLowerCase());
      return `CASE WHEN ${value} IS :: STRING THEN toLower(${value}) CONTAINS ${part} END`;
    }
    if (condition.holds !== "anything") return `(${value} IS :: ${TYPES[condition.holds]} NOT NULL)`;
    const { json, key } = condition.term;
    return key === undefined ? `(${this.#term(scope, json)} <> 'null')` : `(${value} IS NOT NULL)`;
  }

  #term(
    { table, depth }: Scope,
    term: string | (Pick<JsonTerm<TableName>, "key"> & { readonly json: string }),
  ): string {
    if (typeof term === "string") return `n${depth}.${quote(term)}`;
    if (!isFilterable(table, term.json)) throw new Error(`${table}.${term.json} is not stored for filtering.`);
    return `n${depth}[${this.#bind(jsonProperty(term.json, term.key))}]`;
  }

  #bind(cell: unknown): string {
    return `q[${this.cells.push(cell) - 1}]`;
  }
}

/** The columns at the start of the index that the selection gives one value. */
function fixedColumns<T extends TableName>(table: T, { index, where }: Selection<T>): string[] {
  const fixed = ["group"];
  for (const column of describe(table).indexes[index] ?? []) {
    const test = (where as Readonly<Record<string, Test>>)[column];
    if (test === undefined || (typeof test === "object" && test.in?.length !== 1)) break;
    fixed.push(column);
  }
  return fixed;
}

function conjuncts<T extends TableName>(condition: Condition<T>): Condition<T>[] {
  return "all" in condition ? condition.all.flatMap(conjuncts) : [condition];
}

function joined(tests: readonly string[]): string {
  const parts = tests.filter((part) => part !== "true");
  return parts.length > 1 ? `(${parts.join(" AND ")})` : (parts[0] ?? "true");
}

/**
 * Stands for AND and OR, whose time to plan doubles with each level that they are nested. `true IN [...]` would not do:
 * Neo4j merges two such tests by intersecting their lists.
 */
function cases(which: "all" | "any", tests: readonly string[]): string {
  const neutral = `${which === "all"}`;
  const parts = tests.filter((part) => part !== neutral);
  if (parts.length < 2) return parts[0] ?? neutral;
  const whenOf = (part: string): string =>
    which === "all" ? `WHEN NOT coalesce(${part}, false) THEN false` : `WHEN ${part} THEN true`;
  return `CASE ${parts.map(whenOf).join(" ")} ELSE ${neutral} END`;
}
