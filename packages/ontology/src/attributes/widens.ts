import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../values.ts";

const WORDING = new Set(["description", "title", "examples", "default", "deprecated", "$comment", "$schema", "$id"]);
const DEFINITIONS = new Set(["$defs", "definitions"]);
/** Keywords whose values are data, not schemas. */
const LITERALS = new Set(["const", "enum"]);

/** An attribute's JSON Schema with its references followed, and without its wording. */
export function shapeOf(root: unknown, attribute: string): unknown {
  const { properties } = dereferenced(root, root);
  return shape(isRecord(properties) ? properties[attribute] : undefined, root, []);
}

/** Whether the two shapes are the same, but for further values of an enum. */
export function widens(before: unknown, after: unknown): boolean {
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length && before.every((item, place) => widens(item, after[place]));
  if (!isRecord(before) || !isRecord(after)) return before === after;
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].every((key) => {
    const [was, is] = [before[key], after[key]];
    if (key !== "enum" || !Array.isArray(was) || !Array.isArray(is)) return widens(was, is);
    return was.every((value) => is.some((other) => isDeepStrictEqual(value, other)));
  });
}

function shape(node: unknown, root: unknown, path: readonly unknown[]): unknown {
  if (Array.isArray(node)) return node.map((item) => shape(item, root, path));
  if (!isRecord(node)) return node;
  if (path.includes(node.$ref)) return { recursion: path.indexOf(node.$ref) };
  const within = node.$ref === undefined ? path : [...path, node.$ref];
  const inner = (key: string, value: unknown): unknown => {
    if (LITERALS.has(key)) return value;
    if (key !== "properties" || !isRecord(value)) return shape(value, root, within);
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, shape(field, root, within)]));
  };
  return Object.fromEntries(
    Object.entries(dereferenced(node, root))
      .filter(([key]) => !WORDING.has(key) && !DEFINITIONS.has(key))
      .map(([key, value]) => [key, inner(key, value)]),
  );
}

function dereferenced(node: unknown, root: unknown): Readonly<Record<string, unknown>> {
  if (!isRecord(node)) return {};
  const { $ref, ...own } = node;
  if (typeof $ref !== "string") return node;
  const steps = decodeURIComponent($ref).split("/").slice(1);
  const target = steps.reduce<unknown>(
    (at, step) => (isRecord(at) ? at[step.replaceAll("~1", "/").replaceAll("~0", "~")] : undefined),
    root,
  );
  return { ...(isRecord(target) ? target : {}), ...own };
}
