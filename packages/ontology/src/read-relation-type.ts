import { NO_ATTRIBUTES } from "./attributes/attribute-set.ts";
import { readAttributes } from "./attributes/read-attributes.ts";
import type { Cardinality, RelationType } from "./ontology.ts";
import type { Report } from "./ontology-error.ts";
import { Options } from "./options.ts";
import { withoutUndefined } from "./values.ts";

const OPTIONS = [
  ...["description", "schema", "from", "to"],
  ...["cardinality", "symmetric", "event", "excludes", "graphqlName", "inverse"],
];
const CARDINALITIES: readonly Cardinality[] = ["many", "onePerSubject", "onePerObject", "oneToOne"];

interface Declared {
  readonly entities: ReadonlySet<string>;
  readonly relations: ReadonlySet<string>;
}

/** Its `excludes` are as written; they become mutual once every relation has been read. */
export function readRelationType(name: string, definition: unknown, declared: Declared, report: Report): RelationType {
  const options = new Options(definition, OPTIONS, report);
  const model = readAttributes(options.raw("schema"), report);
  const from = options.names("from", "entity type", declared.entities);
  const to = options.names("to", "entity type", declared.entities);
  const cardinality = options.choice("cardinality", CARDINALITIES) ?? "many";
  const symmetric = options.flag("symmetric");
  const event = options.flag("event");
  const excludes = options.names("excludes", "relation", declared.relations);

  if (excludes.includes(name)) report('"excludes" names the relation itself. Remove it, or set a "cardinality".');
  if (event && cardinality !== "many") report('an event has no rivals. Remove "cardinality" or "event".');
  if (event && excludes.length > 0) report('an event has no rivals. Remove "excludes" or "event".');
  if (symmetric && (from.length !== to.length || !from.every((type) => to.includes(type)))) {
    report('a symmetric relation has no direction. List the same types in "from" and "to", or remove "symmetric".');
  }
  return withoutUndefined({
    name,
    description: options.text("description") ?? model?.description,
    attributes: model?.attributes ?? NO_ATTRIBUTES,
    from,
    to,
    // Without a direction, a limit on either end is a limit on both.
    cardinality: symmetric && cardinality !== "many" ? "oneToOne" : cardinality,
    symmetric,
    event,
    excludes: excludes.filter((other) => other !== name),
    graphqlName: options.graphqlName("graphqlName"),
    inverse: options.graphqlName("inverse"),
  });
}
