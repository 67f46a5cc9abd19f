import type { AttributeSet, JsonObject } from "../ontology.ts";
import { messageOf, type Report } from "../ontology-error.ts";
import { suggest } from "../suggest.ts";
import { isRecord, show } from "../values.ts";
import { attributeNameFault, declaredAttributes, NO_ATTRIBUTES } from "./attribute-set.ts";
import { jsonSchemaValidator } from "./json-schema-validator.ts";
import { SchemaReader } from "./schema-reader.ts";
import { isZod, isZodObject, zodToJsonSchema, zodValidator } from "./zod-schema.ts";

interface Model {
  readonly attributes: AttributeSet;
  /** The schema's own description, which is where Pydantic puts a docstring. */
  readonly description?: string;
}

const EXPECTED = 'Use z.object({ … }) or a JSON Schema with "type": "object" and "properties".';

/** Reads a type's `schema`, whether zod or JSON Schema. Gives null, after a report, if its attributes are unknown. */
export function readAttributes(schema: unknown, report: Report): Model | null {
  if (schema == null) return { attributes: NO_ATTRIBUTES };
  try {
    return read(schema, report);
  } catch (error) {
    report(`schema cannot be read: ${messageOf(error)}. ${EXPECTED}`);
    return null;
  }
}

function read(schema: unknown, report: Report): Model | null {
  const zod = isZod(schema) && isZodObject(schema) ? schema : undefined;
  if (zod === undefined && (!isRecord(schema) || Object.values(schema).some(isZod))) {
    report(`schema is ${isRecord(schema) ? "a bare zod shape" : show(schema)}. ${EXPECTED}`);
    return null;
  }
  // The copy is plain JSON, and later changes to the caller's object cannot reach it.
  const root: JsonObject = JSON.parse(JSON.stringify(zod ? zodToJsonSchema(zod, report) : schema));
  let sound = true;
  const reader = new SchemaReader(root, (mistake) => {
    sound = false;
    report(mistake);
  });
  const { type = "object", properties, description } = reader.object;
  if (type !== "object" || !isRecord(properties ?? {})) {
    report(`schema does not describe an object. ${EXPECTED}`);
    return null;
  }
  for (const key of Object.keys(reader.object).filter((key) => isMisplaced(key, properties !== undefined))) {
    report(`schema has ${show(key)}, which declares no attributes.${suggest(key, ["properties"])} ${EXPECTED}`);
  }
  const fields = reader.attributes();
  for (const { name } of fields) {
    const fault = attributeNameFault(name);
    if (fault !== undefined) report(`attribute ${show(name)} ${fault}`);
  }
  if (!sound) return null;
  const validate = zod ? zodValidator(zod) : jsonSchemaValidator(root, isRecord(properties) ? properties : {}, report);
  if (validate === null) return null;
  const attributes = declaredAttributes(fields, validate, root);
  return typeof description === "string" ? { attributes, description } : { attributes };
}

/** A keyword at the top of a schema that its author meant to declare attributes with, and that would be passed over. */
function isMisplaced(key: string, hasProperties: boolean): boolean {
  if (["allOf", "anyOf", "oneOf"].includes(key)) return true;
  return !hasProperties && !/^(\$.*|type|title|description|required|definitions|additionalProperties)$/.test(key);
}
