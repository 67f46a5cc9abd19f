import { z } from "zod";
import type { Report } from "../ontology-error.ts";
import { isRecord, show } from "../values.ts";
import { type Validator, ValueProblem } from "./value-problem.ts";

const NO_JSON_FORM: Readonly<Record<string, string>> = {
  date: "Use z.iso.date() or z.iso.datetime().",
  bigint: "Use z.int(), or z.string() for larger numbers.",
  set: "Use z.array(…).",
  map: "Use z.record(z.string(), …).",
  custom: "Use the nearest JSON type, with .refine(…).",
  file: "Use z.url() or z.string().",
  symbol: "Use z.string().",
  nan: "Use z.number().",
  undefined: "Remove it: every attribute is optional.",
  void: "Remove it: every attribute is optional.",
  function: "Remove it.",
  promise: "Use the type of its value.",
};

/** Not `instanceof`, because the ontology's file may have its own copy of zod. */
export function isZod(schema: unknown): schema is z.core.$ZodType {
  return typeof schema === "object" && schema !== null && "_zod" in schema && "parse" in schema;
}

export function isZodObject(schema: z.core.$ZodType): schema is z.core.$ZodObject {
  return schema._zod.def.type === "object";
}

export function zodToJsonSchema(schema: z.core.$ZodObject, report: Report): unknown {
  if (schema._zod.def.checks?.length) {
    report("schema has a refinement on the whole object, but each attribute is checked alone. Move it to one.");
  }
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema, path }): void => {
      const def = zodSchema._zod.def;
      // Zod prints no format for some kinds of datetime, and all of them are kept as instants here.
      if ("format" in def && def.format === "datetime") jsonSchema.format = "date-time";
      const fault = faultOf(def);
      const names = path.filter((_, index) => path[index - 1] === "properties");
      if (fault !== undefined) report(`attribute ${show(names.join("."))} ${fault}`);
    },
  });
}

function faultOf(def: z.core.$ZodTypes["_zod"]["def"]): string | undefined {
  const fix = NO_JSON_FORM[def.type];
  if (fix !== undefined) return `is a z.${def.type}(), which has no JSON form. ${fix}`;
  if (def.type === "pipe" && changesType(def)) {
    return "is transformed, so its stored type is unknown. Use .overwrite(…), .trim() or .toLowerCase().";
  }
  if ("precision" in def && "format" in def && def.format === "datetime" && (def.precision ?? 3) !== 3) {
    return "sets a precision, but times are kept to the millisecond. Remove the precision.";
  }
  return undefined;
}

function changesType(pipe: z.core.$ZodPipeDef): boolean {
  const [given, kept] = [pipe.in._zod.def.type, pipe.out._zod.def.type];
  // A pipe that starts with a transform is z.preprocess, which is known by its output.
  return "transform" in pipe || (given !== "transform" && given !== kept);
}

export function zodValidator(schema: z.core.$ZodObject): Validator {
  const shape = new Map(Object.entries(schema._zod.def.shape));
  return (attribute, value) => {
    const result = z.safeParse(shape.get(attribute) ?? z.never(), value);
    if (result.success) return withoutDefaults(result.data, value);
    const [issue] = result.error.issues;
    const reason = issue?.message.replace(/^Invalid input: /, "");
    throw new ValueProblem(`is not valid: ${reason}.`, issue?.path);
  };
}

/** Zod fills in the defaults of nested objects, but a default is not something that anyone stated. */
function withoutDefaults(parsed: unknown, given: unknown): unknown {
  if (Array.isArray(parsed) && Array.isArray(given)) return parsed.map((item, i) => withoutDefaults(item, given[i]));
  if (!isRecord(parsed) || !isRecord(given) || Object.keys(given).some((key) => !Object.hasOwn(parsed, key))) {
    return parsed;
  }
  return Object.fromEntries(Object.keys(given).map((key) => [key, withoutDefaults(parsed[key], given[key])]));
}
