import type { Field, ValueType } from "../ontology.ts";
import type { Report } from "../ontology-error.ts";
import { isRecord, show, type UnknownRecord, withoutUndefined } from "../values.ts";
import { ANY_JSON } from "./canonical.ts";
import { commonType } from "./common-type.ts";

const text = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined);
const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

interface Reading {
  /** Absent if null is the only value. */
  readonly type?: ValueType;
  readonly nullable?: boolean;
  readonly description?: string;
}

const ANYTHING: Reading = { type: ANY_JSON, nullable: true };

/** Reduces one JSON Schema document to fields and value types. Whether the document is valid is not its concern. */
export class SchemaReader {
  readonly #root: UnknownRecord;
  readonly #report: Report;
  /** Each target is read once. While it is being read it stands as JSON, which is where a recursive model stops. */
  readonly #targets = new Map<unknown, Reading>();
  /** The type's own object. Pydantic puts a model that refers to itself in `$defs`, behind a `$ref`. */
  readonly object: UnknownRecord;

  constructor(root: UnknownRecord, report: Report) {
    this.#root = root;
    this.#report = report;
    const target = typeof root.$ref === "string" ? this.#resolve(root.$ref) : undefined;
    this.object = isRecord(target) ? { ...target, ...root } : root;
    this.#targets.set(target ?? root, { type: ANY_JSON });
  }

  attributes(): Field[] {
    return this.#fields(this.object).map(({ nullable: _, ...field }) => field);
  }

  #fields({ properties }: UnknownRecord): Field[] {
    return Object.entries(isRecord(properties) ? properties : {}).map(([name, schema]) => {
      const { type = ANY_JSON, description, nullable } = this.#read(schema);
      return withoutUndefined({ name, description, type, nullable: nullable || undefined });
    });
  }

  #read(schema: unknown, name?: string): Reading {
    if (!isRecord(schema)) return ANYTHING;
    const reading = this.#readShape(schema, name);
    return { ...reading, description: text(schema.description) ?? reading.description };
  }

  #readShape(schema: UnknownRecord, name?: string): Reading {
    if (typeof schema.$ref === "string") return this.#follow(schema.$ref);
    if ("const" in schema) return literals([schema.const], name);
    if (Array.isArray(schema.enum)) return literals(schema.enum, name);
    if (Array.isArray(schema.type)) return union(schema.type.map((type) => this.#readType(schema, type, name)));
    if (schema.type !== undefined || "properties" in schema) return this.#readType(schema, schema.type, name);
    const allOf = list(schema.allOf);
    const branches = allOf.length === 1 ? allOf : list(schema.anyOf ?? schema.oneOf);
    return branches.length > 0 ? union(branches.map((branch) => this.#read(branch, name))) : ANYTHING;
  }

  #readType(schema: UnknownRecord, type: unknown = "object", name?: string): Reading {
    if (type === "null") return { nullable: true };
    if (type === "integer" || type === "number" || type === "boolean") return { type: { kind: type } };
    if (type === "string") {
      const kind = schema.format === "date" ? "date" : schema.format === "date-time" ? "dateTime" : "string";
      return { type: { kind } };
    }
    if (type === "array") return { type: this.#readList(schema) };
    const fields = type === "object" ? this.#fields(schema) : [];
    const open = ["additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf"].some((key) => schema[key]);
    return { type: fields.length === 0 || open ? ANY_JSON : withoutUndefined({ kind: "object", name, fields }) };
  }

  #readList(schema: UnknownRecord): ValueType {
    const prefix = list(schema.prefixItems);
    const closed = prefix.length > 0 && (schema.items === false || schema.maxItems === prefix.length);
    const { type = ANY_JSON, nullable } = union(
      (closed ? prefix : [...prefix, schema.items]).map((s) => this.#read(s)),
    );
    // A typed list promises that no item is null.
    const item = nullable ? ANY_JSON : type;
    return schema.uniqueItems === true && prefix.length === 0
      ? { kind: "list", item, unique: true }
      : { kind: "list", item };
  }

  #follow(ref: string): Reading {
    const target = this.#resolve(ref);
    const known = this.#targets.get(target);
    if (known !== undefined) return known;
    this.#targets.set(target, { type: ANY_JSON });
    // Zod numbers the definitions that have no id of their own.
    const reading = this.#read(target, /^#\/(?:\$defs|definitions)\/(?!__schema)([^/]+)$/.exec(ref)?.[1]);
    this.#targets.set(target, reading);
    return reading;
  }

  #resolve(ref: string): unknown {
    const [start, ...steps] = decodeURIComponent(ref).split("/");
    let target: unknown = start === "#" ? this.#root : undefined;
    for (const step of steps) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      target = Object.getOwnPropertyDescriptor(Object(target), key)?.value;
    }
    if (target === undefined) this.#report(`schema refers to ${show(ref)}, which it does not hold. Add it to "$defs".`);
    return target;
  }
}

function union(branches: readonly Reading[]): Reading {
  const valued = branches.filter(({ type }) => type !== undefined);
  return {
    type: commonType(valued.map(({ type = ANY_JSON }) => type)),
    nullable: branches.some(({ nullable }) => nullable),
    description: valued.length === 1 ? valued[0]?.description : undefined,
  };
}

function literals(values: readonly unknown[], name?: string): Reading {
  const types = values.flatMap((value): ValueType[] => {
    if (typeof value === "string") return [{ kind: "enum", values: [value] }];
    if (typeof value === "number") return [{ kind: Number.isInteger(value) ? "integer" : "number" }];
    return value === null ? [] : [typeof value === "boolean" ? { kind: "boolean" } : ANY_JSON];
  });
  const type = commonType(types);
  return { type: type?.kind === "enum" ? withoutUndefined({ ...type, name }) : type, nullable: values.includes(null) };
}
