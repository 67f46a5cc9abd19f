import { NO_ATTRIBUTES } from "./attributes/attribute-set.ts";
import { readAttributes } from "./attributes/read-attributes.ts";
import type { EntityType } from "./ontology.ts";
import type { Report } from "./ontology-error.ts";
import { Options } from "./options.ts";
import { show, withoutUndefined } from "./values.ts";

const OPTIONS = ["description", "schema", "keys", "stable", "graphqlName", "plural"];

export function readEntityType(name: string, definition: unknown, report: Report): EntityType {
  const options = new Options(definition, OPTIONS, report);
  const model = readAttributes(options.raw("schema"), report);
  const attributes = model?.attributes ?? NO_ATTRIBUTES;
  const declared = model ? new Set(attributes.fields.map((field) => field.name)) : undefined;
  const keys = options.names("keys", "attribute", declared);
  for (const field of attributes.fields) {
    if (field.type.kind === "boolean" && keys.includes(field.name)) {
      report(`"keys" names ${show(field.name)}, but a boolean cannot identify an entity. Move it to "stable".`);
    }
  }
  return withoutUndefined({
    name,
    description: options.text("description") ?? model?.description,
    attributes,
    keys,
    stable: options.names("stable", "attribute", declared),
    graphqlName: options.graphqlName("graphqlName"),
    plural: options.graphqlName("plural"),
  });
}
