import type { AttributeCheck, AttributeProblem, AttributeSet, Field, Json, JsonObject } from "../ontology.ts";
import { messageOf } from "../ontology-error.ts";
import type { UnknownRecord } from "../values.ts";
import { ANY_JSON, canonical, undeclared } from "./canonical.ts";
import { type Validator, ValueProblem } from "./value-problem.ts";

/** Why no attribute can have this name, if none can. */
export function attributeNameFault(name: string): string | undefined {
  if (name === "@name") return "is reserved for the history of an entity's name. Rename it.";
  if (name === "__proto__") return "has a name that JavaScript reserves. Rename it.";
  return name.trim() === "" ? "has a blank name. Give it one." : undefined;
}

export function declaredAttributes(fields: readonly Field[], validate: Validator, schema?: JsonObject): AttributeSet {
  const types = new Map(fields.map((field) => [field.name, field.type]));
  const checkOne = (name: string, value: unknown): Json => {
    const type = types.get(name);
    if (type === undefined) throw undeclared(name, fields);
    return canonical(validate(name, canonical(value, type, "null")), type, "omit");
  };
  return { fields, ...(schema && { schema }), check: (attributes) => checkEach(attributes, checkOne) };
}

export const NO_ATTRIBUTES: AttributeSet = declaredAttributes([], (_, value) => value);

export const ANY_ATTRIBUTES: AttributeSet = {
  fields: [],
  check: (attributes) =>
    checkEach(attributes, (name, value) => {
      const fault = attributeNameFault(name);
      if (fault !== undefined) throw new ValueProblem(fault);
      return canonical(value, ANY_JSON, "omit");
    }),
};

function checkEach(attributes: UnknownRecord, checkOne: (name: string, value: unknown) => Json): AttributeCheck {
  const values: Record<string, Json> = {};
  const problems: AttributeProblem[] = [];
  for (const attribute of Object.keys(attributes).sort()) {
    if (attributes[attribute] == null) continue;
    try {
      const value = checkOne(attribute, attributes[attribute]);
      if (value !== null) values[attribute] = value;
    } catch (error) {
      // Anything else was thrown by the ontology's own code, such as a refinement.
      const problem =
        error instanceof ValueProblem ? error : new ValueProblem(`could not be checked: ${messageOf(error)}`);
      problems.push({ attribute, message: problem.describe(attribute) });
    }
  }
  return { values, problems };
}
