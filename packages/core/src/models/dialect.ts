// Servers that call themselves compatible each refuse something. A dialect is what is left once they have said what.
import type { JsonObject } from "@erstwhile/ontology";

export interface Dialect {
  readonly temperature: boolean;
  readonly limit: "max_tokens" | "max_completion_tokens" | null;
  readonly format: "json_schema" | "json_object" | null;
}

/** `max_tokens` goes first: a server that wants the newer name says so, while some that want the older one stay silent. */
export const FULL_DIALECT: Dialect = { temperature: true, limit: "max_tokens", format: "json_schema" };

export function parametersOf(dialect: Dialect, maxOutputTokens: number, schema: JsonObject | undefined): JsonObject {
  const { temperature, limit, format } = dialect;
  const parameters: Record<string, JsonObject[string]> = {};
  if (temperature) parameters.temperature = 0;
  if (limit) parameters[limit] = maxOutputTokens;
  if (schema && format) {
    parameters.response_format =
      format === "json_schema"
        ? { type: format, json_schema: { name: "answer", strict: true, schema } }
        : { type: format };
  }
  return parameters;
}

/** The dialect without what a complaint names, if it names something that the dialect has. */
export function narrowed(dialect: Dialect, complaint: string): Dialect | undefined {
  const { temperature, limit, format } = dialect;
  if (temperature && /temperature/i.test(complaint)) return { ...dialect, temperature: false };
  // Some servers reserve the limit out of a small context. With none, they give what room is left.
  if (limit && /in the completion|\d+ output tokens/i.test(complaint)) return { ...dialect, limit: null };
  if (limit && /max_?(completion_|output_?|new_)?tokens/i.test(complaint)) {
    return { ...dialect, limit: limit === "max_tokens" ? "max_completion_tokens" : null };
  }
  if (format && /response[_ ]?format|schema|json[_ ](object|mode)|structured output|grammar/i.test(complaint)) {
    return { ...dialect, format: format === "json_schema" ? "json_object" : null };
  }
  return undefined;
}
