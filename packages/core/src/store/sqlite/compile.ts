import type { Cell, CellType, Condition, Order, Query, Range, Selection, Term } from "../query.ts";
import { type TableName, tables } from "../tables.ts";
import { type Bound, bind } from "./cells.ts";
import { indexName, nullableIn, quote } from "./layout.ts";

export interface Sql {
  readonly text: string;
  readonly parameters: readonly Bound[];
}

type Comparison = "gt" | "gte" | "lt" | "lte";
const OPERATORS: readonly (readonly [Comparison, string])[] = [
  ["gt", ">"],
  ["gte", ">="],
  ["lt", "<"],
  ["lte", "<="],
];
const JSON_TYPES: Readonly<Record<CellType | "anything", string>> = {
  number: "IN ('integer', 'real')",
  string: "= 'text'",
  boolean: "IN ('true', 'false')",
  anything: "<> 'null'",
};

const columnLists = new Map<TableName, string>();

function columnsOf(table: TableName): string {
  const list = columnLists.get(table) ?? Object.keys(tables[table].columns).map(quote).join();
  columnLists.set(table, list);
  return list;
}

export function compileFind<T extends TableName>(group: number, table: T, query: Query<T>): Sql {
  const compiler = new Compiler(group);
  const text = `SELECT ${columnsOf(table)} ${compiler.query(table, query)}`;
  return { text, parameters: compiler.parameters };
}

export function compileCount<T extends TableName>(group: number, table: T, query: Query<T>): Sql {
  const compiler = new Compiler(group);
  return { text: `SELECT count(*) FROM (SELECT 1 ${compiler.query(table, query)})`, parameters: compiler.parameters };
}

/** Text depends only on a query's shape, so statements can be reused. It is built in the order of its parameters. */
class Compiler {
  readonly parameters: Bound[] = [];
  readonly #group: number;

  constructor(group: number) {
    this.#group = group;
  }

  query<T extends TableName>(table: T, query: Query<T>): string {
    const { order, limit } = query;
    let text = this.#selection(table, query, 0, order);
    if (order) {
      const terms = (suffix = ""): string => order.by.map((term) => this.#term(term, 0) + suffix).join();
      if (order.after) {
        text += ` AND (${terms()}) ${order.descending ? "<" : ">"} (${order.after.map((cell) => this.#bind(cell))})`;
      }
      if (order.distinct) text += ` GROUP BY ${terms()}`;
      text += ` ORDER BY ${terms(order.descending ? " DESC" : "")}`;
    }
    // SQLite plans a statement afresh whenever a bare parameter of LIMIT is bound.
    return limit === undefined ? text : `${text} LIMIT ${this.#bind(limit)} + 0`;
  }

  #selection<T extends TableName>(table: T, selection: Selection<T>, depth: number, order?: Order<T>): string {
    const { index, where, filter } = selection;
    let text = `FROM ${quote(table)} t${depth} INDEXED BY ${indexName(table, index)}`;
    text += ` WHERE t${depth}.g = ${this.#bind(this.#group)}`;
    for (const column of nullableIn(table, index)) text += ` AND t${depth}.${quote(column)} IS NOT NULL`;
    for (const [column, test] of Object.entries<Cell | Range | undefined>(where)) {
      if (test === undefined) continue;
      // A unary plus hides a bound from the planner, which must seek to the cursor and not walk there from the bound.
      const hidden = order?.after && order.by[0] === column ? (order.descending ? "<" : ">") : undefined;
      text += ` AND ${this.#test(`t${depth}.${quote(column)}`, test, hidden)}`;
    }
    return filter ? `${text} AND ${this.#condition(filter, depth)}` : text;
  }

  #test(value: string, test: Cell | Range, hidden?: "<" | ">"): string {
    if (typeof test !== "object") return `${value} = ${this.#bind(test)}`;
    const parts: string[] = [];
    for (const [name, operator] of OPERATORS) {
      const bound = test[name];
      if (bound === undefined) continue;
      parts.push(`${operator[0] === hidden ? "+" : ""}${value} ${operator} ${this.#bind(bound)}`);
    }
    if (test.in) parts.push(`${value} IN ${this.#list(test.in)}`);
    return parts.join(" AND ") || "1";
  }

  #condition<T extends TableName>(condition: Condition<T>, depth: number): string {
    if ("all" in condition)
      return joined(
        "AND",
        condition.all.map((each) => this.#condition(each, depth)),
      );
    if ("any" in condition)
      return joined(
        "OR",
        condition.any.map((each) => this.#condition(each, depth)),
      );
    if ("not" in condition) return `((${this.#condition(condition.not, depth)}) IS NOT TRUE)`;
    if ("where" in condition) {
      const tests = Object.entries<Cell | Range | undefined>(condition.where).flatMap(([column, test]) =>
        test === undefined ? [] : [this.#test(`+t${depth}.${quote(column)}`, test)],
      );
      return joined("AND", tests);
    }
    if ("exists" in condition) {
      const { table, on } = condition.exists;
      const links = Object.entries(on).map(
        ([inner, outer]) => `t${depth + 1}.${quote(inner)} = t${depth}.${quote(outer)}`,
      );
      const rows = this.#selection(table, condition.exists as Selection<TableName>, depth + 1);
      // The plus stops SQLite from turning this into a join, which it might drive from the other table.
      return `(+EXISTS (SELECT 1 ${[rows, ...links].join(" AND ")}))`;
    }
    const { term } = condition;
    if ("holds" in condition) return this.#holds(term, condition.holds, depth);
    if ("range" in condition) return this.#jsonRange(term, condition.range, depth);
    if ("includes" in condition) {
      const isList = `json_type(${this.#arguments(term, depth)}) = 'array'`;
      const item = `type ${JSON_TYPES[typeOf(condition.includes)]}`;
      const items = `json_each(${this.#arguments(term, depth)})`;
      return `(${isList} AND EXISTS (SELECT 1 FROM ${items} WHERE ${item} AND atom = ${this.#bind(condition.includes)}))`;
    }
    const isText = typeof term === "string" ? "1" : this.#holds(term, "string", depth);
    return `(${isText} AND instr(${this.#lowerCase(term, depth)}, ${this.#bind(condition.contains.toLowerCase())}) > 0)`;
  }

  /** SQLite's own `lower` is several times as fast as a call to JavaScript, but right only for ASCII. */
  #lowerCase<T extends TableName>(term: Term<T>, depth: number): string {
    const text = (): string => this.#term(term, depth);
    return `iif(length(${text()}) = octet_length(${text()}), lower(${text()}), unicode_lower(${text()}))`;
  }

  #jsonRange<T extends TableName>(term: Term<T>, range: Range, depth: number): string {
    const parts: string[] = [];
    for (const [name, operator] of OPERATORS) {
      const bound = range[name];
      if (bound === undefined) continue;
      parts.push(
        this.#holds(term, typeOf(bound), depth),
        `${this.#term(term, depth)} ${operator} ${this.#bind(bound)}`,
      );
    }
    const cells = range.in;
    if (cells) {
      const byType = [...new Set(cells.map(typeOf))].map((type) => {
        const ofType = cells.filter((cell) => typeOf(cell) === type);
        return `(${this.#holds(term, type, depth)} AND ${this.#term(term, depth)} IN ${this.#list(ofType)})`;
      });
      parts.push(joined("OR", byType));
    }
    return joined("AND", parts);
  }

  #holds<T extends TableName>(term: Term<T>, type: CellType | "anything", depth: number): string {
    return `json_type(${this.#arguments(term, depth)}) ${JSON_TYPES[type]}`;
  }

  #term<T extends TableName>(term: Term<T>, depth: number): string {
    return typeof term === "string" ? this.#arguments(term, depth) : `json_extract(${this.#arguments(term, depth)})`;
  }

  #arguments<T extends TableName>(term: Term<T>, depth: number): string {
    if (typeof term === "string") return `t${depth}.${quote(term)}`;
    const path = term.key === undefined ? "'$'" : this.#bind(`$.${JSON.stringify(term.key)}`);
    return `t${depth}.${quote(term.json)}, ${path}`;
  }

  #list(cells: readonly Cell[]): string {
    // SQLite treats a list of one as an equality, which keeps the order of an index.
    // An empty list is folded to false, after which SQLite refuses a partial index.
    if (cells.length === 1) return `(${cells.map((cell) => this.#bind(cell))})`;
    return `(SELECT value FROM json_each(${this.#bind(JSON.stringify(cells.map(bind)))}))`;
  }

  #bind(cell: Cell): string {
    this.parameters.push(bind(cell));
    return "?";
  }
}

function typeOf(cell: Cell): CellType {
  return typeof cell as CellType;
}

function joined(operator: "AND" | "OR", parts: readonly string[]): string {
  if (parts.length === 0) return operator === "AND" ? "1" : "0";
  return `(${parts.join(` ${operator} `)})`;
}
