// The library drops an empty filter wherever it stands, so that `none: {}` holds for everyone; reads `OR: [{node, edge}]`
// as either of the two; and loses conditions beside an aggregate inside `all`. Filters reach it in a form without these.
import { parseMoment } from "@erstwhile/core";
import { assertInputObjectType, type GraphQLInputObjectType, getNamedType, isInputObjectType } from "graphql";
import type { Budget } from "./limits.ts";

type Filter = Readonly<Record<string, unknown>>;
/** A filter, or the answer that it gives for every row. */
type Folded = Filter | boolean;

function joined(operator: "AND" | "OR", parts: readonly Folded[]): Folded {
  const decisive = operator === "OR";
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter((part) => typeof part !== "boolean");
  return open.length > 1 ? { [operator]: open } : (open[0] ?? !decisive);
}

const negated = (filter: Folded): Folded => (typeof filter === "boolean" ? !filter : { NOT: filter });
const under = (key: string, filter: Folded): Folded => (typeof filter === "boolean" ? filter : { [key]: filter });

function inputOf(type: GraphQLInputObjectType, key: string): GraphQLInputObjectType {
  return assertInputObjectType(getNamedType(type.getFields()[key]?.type));
}

/** A constant as a filter that the library keeps. */
function spelt(filter: Folded, type: GraphQLInputObjectType): Filter {
  if (typeof filter !== "boolean") return filter;
  const hasId = { id: { startsWith: "" } };
  const always = "id" in type.getFields() ? hasId : { node: hasId };
  return filter ? always : { NOT: always };
}

/** An operand in the form that is stored: a time is a number, and the items of a list are JSON texts. */
function eachOf(value: unknown, stored: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => stored(item));
  return value === null ? null : stored(value);
}

class Normaliser {
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** A null says nothing, except that `eq: null` asks for a missing value. */
  fold(filter: Filter, type: GraphQLInputObjectType, hops: number): Folded {
    const entries = Object.entries(filter).filter(([key, value]) => value !== null || key === "eq");
    this.#budget.part();
    return joined(
      "AND",
      entries.map(([key, value]) => this.#entry(key, value, type, hops)),
    );
  }

  #entry(key: string, value: unknown, type: GraphQLInputObjectType, hops: number): Folded {
    const inner = getNamedType(type.getFields()[key]?.type);
    if (!isInputObjectType(inner)) {
      if ("includes" in type.getFields() && !("AND" in type.getFields()))
        return { [key]: eachOf(value, JSON.stringify) };
      return { [key]: inner?.name === "DateTime" ? eachOf(value, (text) => parseMoment(String(text)).at) : value };
    }
    const nested = (part: Filter): Folded => this.#budget.nested(() => this.fold(part, inner, hops));
    if (key === "AND" || key === "OR") return joined(key, (value as Filter[]).map(nested));
    if (key === "NOT") return negated(nested(value as Filter));

    const fields = inner.getFields();
    if ("AND" in fields && "id" in type.getFields()) {
      // A cast, such as `asPerson`, which even when empty asks for the type.
      this.#budget.pattern(hops);
      return { [key]: spelt(this.fold(value as Filter, inner, hops), inner) };
    }
    if ("AND" in fields) return under(key, this.fold(value as Filter, inner, hops));
    // Such an input has no AND of its own, so each of its entries becomes a filter beside the others.
    const parts = Object.entries(value as Filter).map(([name, operand]) => {
      if (!("some" in fields)) return under(key, this.#comparison(name, operand, inner, hops));
      return operand === null || this.#quantified(key, name, operand as Filter, inputOf(inner, name), hops + 1);
    });
    return joined("AND", parts);
  }

  /** One entry of a comparison, which may hold others: `caseInsensitive: { gt, lt }`, `sum: { gt, lt }`. */
  #comparison(name: string, operand: unknown, type: GraphQLInputObjectType, hops: number): Folded {
    const folded = this.fold({ [name]: operand }, type, hops);
    if (typeof folded === "boolean" || !Array.isArray(folded.AND)) return folded;
    return { [name]: Object.assign({}, ...folded.AND.map((part: Filter) => part[name])) };
  }

  #quantified(field: string, quantifier: string, operand: Filter, type: GraphQLInputObjectType, hops: number): Folded {
    this.#budget.pattern(hops);
    const filter = this.fold(operand, type, hops);
    if (quantifier === "aggregate") return under(field, under(quantifier, filter));
    const each = (name: string, test: Folded): Filter => ({ [field]: { [name]: spelt(test, type) } });
    return quantifier === "all"
      ? { AND: [each("some", true), each("none", negated(filter))] }
      : each(quantifier, filter);
  }
}

/** Undefined when it holds for every row. */
export function normaliseFilter(filter: Filter, type: GraphQLInputObjectType, budget: Budget): Filter | undefined {
  const folded = new Normaliser(budget).fold(filter, type, 0);
  return folded === true ? undefined : spelt(folded, type);
}
