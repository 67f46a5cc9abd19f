import { Ajv2020, type ErrorObject } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { messageOf, type Report } from "../ontology-error.ts";
import { show, type UnknownRecord } from "../values.ts";
import { type Validator, ValueProblem } from "./value-problem.ts";

/** Python's patterns may escape any punctuation, which JavaScript allows only outside Unicode mode. */
function pattern(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch {
    return new RegExp(source);
  }
}

let shared: Ajv2020 | undefined;

function compiler(): Ajv2020 {
  shared ??= new Ajv2020({
    strict: false,
    logger: false,
    verbose: true,
    ownProperties: true,
    validateSchema: false,
    addUsedSchema: false,
    multipleOfPrecision: 6,
    // Pydantic prints "time" and "date-time" for values that need no offset.
    formats: { ...fullFormats, time: fullFormats["iso-time"], "date-time": fullFormats["iso-date-time"] },
    code: { optimize: false, regExp: Object.assign(pattern, { code: "pattern" }) },
  });
  return shared;
}

/** Compiles now, not on first use, since only compiling finds every mistake. The root's `required` is left behind. */
export function jsonSchemaValidator(root: UnknownRecord, properties: UnknownRecord, report: Report): Validator | null {
  const ajv = compiler();
  const { $defs = {}, definitions = {} } = root;
  const schema = { $defs, definitions, properties };
  try {
    if (!ajv.validateSchema(schema)) {
      const [error] = ajv.errors ?? [];
      report(`schema${error?.instancePath} ${explain(ajv.errors ?? [])} Write it as JSON Schema 2020-12.`);
      return null;
    }
    const validate = ajv.compile(schema);
    ajv.removeSchema(schema);
    return (attribute, value) => {
      if (validate({ [attribute]: value })) return value;
      const errors = validate.errors ?? [];
      throw new ValueProblem(explain(errors), errors[0]?.instancePath.split("/").slice(2));
    };
  } catch (error) {
    report(`schema cannot be compiled: ${messageOf(error)}. Correct or remove that part.`);
    return null;
  }
}

/** A failed union gives an error for each branch. "Must be null" is no help, as a null is never checked. */
function explain(errors: readonly ErrorObject[]): string {
  const [first] = errors;
  const branches = errors.filter(
    ({ keyword, params, instancePath }) =>
      instancePath === first?.instancePath && !["anyOf", "oneOf"].includes(keyword) && params.type !== "null",
  );
  const demands = new Set((branches.length > 0 ? branches : errors).map(demand));
  return `${[...demands].join(" or ")}${first?.keyword === "required" ? "" : `, but is ${show(first?.data)}`}.`;
}

function demand({ keyword, params, message = "is not valid" }: ErrorObject): string {
  if (keyword === "enum") return `must be one of ${params.allowedValues.map(show).join(", ")}`;
  return keyword === "const" ? `must be ${show(params.allowedValue)}` : message;
}
