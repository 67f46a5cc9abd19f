import type { Ontology } from "@erstwhile/ontology";
import { ErstwhileError } from "../errors.ts";
import type { Condition } from "../store/query.ts";
import type { TableName } from "../store/tables.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { normalised, text, value } from "./comparisons.ts";
import { type End, nearEnds, opposite, relationIndex, symmetricRelations } from "./ends.ts";
import { believed } from "./recorded-time.ts";
import type { AttributeFilters, EntityFilter, FactFilter, RelatedFilter, ValueFilter } from "./requests.ts";
import { entityTimes, factTimes, valueTimes } from "./valid-time.ts";
import type { View } from "./view.ts";

const MAX_PARTS = 200;
const MAX_HOPS = 3;
/** Neo4j's parser recurses, and when it runs out of stack the server never answers. */
const MAX_LEVELS = 24;

type Negated = (not: FactFilter) => Condition<"facts">;

/** Turns the filters of one request into conditions under the clocks of one view. */
export class Filters {
  readonly #ontology: Ontology;
  readonly #view: View;
  #parts = 0;
  #levels = 0;

  constructor(ontology: Ontology, view: View) {
    this.#ontology = ontology;
    this.#view = view;
  }

  entity(filter: EntityFilter, hops = 0): Condition<"entities"> {
    return this.#nested(() => this.#entityTests(filter, hops));
  }

  #entityTests(filter: EntityFilter, hops: number): Condition<"entities"> {
    const { id, type, name, alias, key, attributes, related, not } = filter;
    const all = this.#logic(filter, (each) => this.entity(each, hops));
    if (not) all.push({ not: this.entity(not, hops) });
    all.push(...text<"entities">("id", id), ...text<"entities">("type", type));
    if (name) {
      all.push(...text<"entities">("name", { ...name, contains: null }));
      all.push(...text<"entities">("normalName", normalised({ contains: name.contains })));
    }
    if (alias) {
      const spelt = { all: text<"aliases">("normalName", normalised(alias)) };
      all.push({
        exists: { table: "aliases", index: "key", on: { entity: "id" }, where: believed(this.#view), filter: spelt },
      });
    }
    if (key) {
      const filter = { all: text<"entityKeys">("key", key) };
      all.push({
        exists: { table: "entityKeys", index: "key", on: { entity: "id" }, where: believed(this.#view), filter },
      });
    }
    for (const [attribute, test] of this.#attributes(attributes)) {
      all.push(...value<"entities", "values">({ json: "value" }, test, (each) => this.hasValue(attribute, each)));
    }
    for (const each of related ?? []) all.push(this.#related(each, hops + 1));
    return { all };
  }

  /** The entity's attribute has a value at the view that meets the condition. */
  hasValue(attribute: string, filter: Condition<"values">): Condition<"entities"> {
    const where = { relation: attribute, ...valueTimes(this.#view) };
    return { exists: { table: "values", index: "bySubject", on: { subject: "id" }, where, filter } };
  }

  /** The fact matches as it is stored or, when its relation is symmetric, the other way round. */
  fact(filter: FactFilter): Condition<"facts"> {
    const stored = this.#fact(filter, false, (not) => this.fact(not));
    const symmetric = symmetricRelations(this.#ontology);
    if (symmetric.length === 0 || !namesAnEnd(filter)) return stored;
    const turned = this.#fact(filter, true, (not) => this.fact(not));
    return { any: [stored, { all: [{ where: { relation: { in: symmetric } } }, turned] }] };
  }

  /** For a fact whose direction the request has settled, by giving the id of its subject or object. */
  directedFact(filter: FactFilter, turned: boolean): Condition<"facts"> {
    return this.#fact(filter, turned, (not) => this.directedFact(not, turned));
  }

  #fact(filter: FactFilter, turned: boolean, negated: Negated): Condition<"facts"> {
    return this.#nested(() => this.#factTests(filter, turned, negated));
  }

  #factTests(filter: FactFilter, turned: boolean, negated: Negated): Condition<"facts"> {
    const all = this.#logic(filter, (each) => this.#fact(each, turned, negated));
    if (filter.not) all.push({ not: negated(filter.not) });
    all.push(...text<"facts">("relation", filter.relation), ...this.#factAttributes(filter.attributes));
    const { entity, disputed, starts, ends } = filter;
    if (starts) all.push({ where: { validFrom: { gte: starts.gte ?? BEGINNING + 1, lte: starts.lte ?? FOREVER } } });
    if (ends) all.push({ where: { until: { gte: ends.gte ?? BEGINNING, lte: ends.lte ?? FOREVER - 1 } } });
    if (entity != null) all.push({ any: [{ where: { subject: entity } }, { where: { object: entity } }] });
    if (disputed != null) all.push({ where: { disputed } });
    for (const end of ["subject", "object"] as const) {
      const column = turned ? opposite(end) : end;
      const [id, is] = [filter[end], filter[`${end}Is`]];
      if (id != null) all.push({ where: { [column]: id } });
      if (is) all.push(this.#entityAt(column, is, 0));
    }
    return { all };
  }

  #related(related: RelatedFilter, hops: number): Condition<"entities"> {
    if (hops > MAX_HOPS)
      throw new ErstwhileError("LIMIT_EXCEEDED", `A filter can follow at most ${MAX_HOPS} relations in a row.`);
    const { relation, attributes, entity } = related;
    const times = factTimes(this.#view, related);
    return {
      any: nearEnds(this.#ontology, related).map((end) => {
        this.#spend();
        const all = [...times.conditions, ...this.#factAttributes(attributes)];
        if (entity) all.push(this.#entityAt(opposite(end), entity, hops));
        const index = relationIndex(end);
        const where = { relation, ...believed(this.#view), ...times.where };
        return { exists: { table: "facts", index, on: { [end]: "id" }, where, filter: { all } } };
      }),
    };
  }

  #entityAt(end: End, entity: EntityFilter, hops: number): Condition<"facts"> {
    const filter = this.entity(entity, hops);
    return { exists: { table: "entities", index: "key", on: { id: end }, where: entityTimes(this.#view), filter } };
  }

  #factAttributes(attributes: AttributeFilters | null | undefined): Condition<"facts">[] {
    return this.#attributes(attributes).flatMap(([key, test]) =>
      value<"facts", "facts">({ json: "attributes", key }, test, (each) => each),
    );
  }

  #attributes(attributes: AttributeFilters | null | undefined): [string, ValueFilter][] {
    return Object.entries(attributes ?? {}).flatMap(([name, test]) => {
      this.#spend();
      return test ? [[name, test]] : [];
    });
  }

  #logic<Filter, T extends TableName>(
    { and, or }: { readonly and?: readonly Filter[] | null; readonly or?: readonly Filter[] | null },
    conditionOf: (filter: Filter) => Condition<T>,
  ): Condition<T>[] {
    this.#spend();
    return [...(and ?? []).map(conditionOf), ...(or ? [{ any: or.map(conditionOf) }] : [])];
  }

  #nested<Result>(make: () => Result): Result {
    if (++this.#levels > MAX_LEVELS)
      throw new ErstwhileError("LIMIT_EXCEEDED", `A filter can be nested at most ${MAX_LEVELS} levels deep.`);
    const made = make();
    this.#levels--;
    return made;
  }

  #spend(): void {
    if (++this.#parts <= MAX_PARTS) return;
    throw new ErstwhileError(
      "LIMIT_EXCEEDED",
      `A filter can have at most ${MAX_PARTS} parts, and those about a symmetric relation count twice. Use "in" for a list of values.`,
    );
  }
}

function namesAnEnd(filter: FactFilter): boolean {
  const { subject, object, subjectIs, objectIs, and, or } = filter;
  // One filter on both ends reads the same either way round.
  const differ = (subjectIs ?? null) !== (objectIs ?? null);
  return (subject ?? object) != null || differ || [...(and ?? []), ...(or ?? [])].some(namesAnEnd);
}
