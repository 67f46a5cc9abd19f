import { readFileSync } from "node:fs";
import { badInput, MODEL_TASKS, type ModelOptions, type ModelTask, type TaskOptions } from "@erstwhile/core";
import { type JsonObject, z } from "@erstwhile/ontology";

/** A key or a base URL turns extraction on. An empty variable counts as unset. */
export function modelFromEnvironment(environment: NodeJS.ProcessEnv): ModelOptions | undefined {
  const text = (name: string): string | undefined => environment[name] || undefined;
  const read = <Value>(name: string, expected: string, parse: (text: string) => Value): Value | undefined => {
    const given = text(name);
    try {
      return given === undefined ? undefined : parse(given);
    } catch {
      throw badInput(`${name} must be ${expected}.`);
    }
  };
  const whole = (name: string, least: number, most: number): number | undefined =>
    read(name, `a whole number from ${least} to ${most}`, (given) => z.int().min(least).max(most).parse(Number(given)));
  const textOrFile = (name: string): string | undefined => {
    if (text(name) && text(`${name}_FILE`)) throw badInput(`Set ${name} or ${name}_FILE, not both.`);
    const file = (path: string): string => z.string().trim().min(1).parse(readFileSync(path, "utf8"));
    return text(name) ?? read(`${name}_FILE`, "the path of a readable file that is not empty", file);
  };
  const taskOf = (task: ModelTask): TaskOptions => {
    const prefix = `ERSTWHILE_${task.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    return {
      name: text(`${prefix}_MODEL`),
      prompt: textOrFile(`${prefix}_PROMPT`),
      instructions: textOrFile(`${prefix}_INSTRUCTIONS`),
    };
  };

  const apiKey = text("OPENAI_API_KEY");
  const baseUrl = text("OPENAI_BASE_URL");
  if (!apiKey && !baseUrl) return undefined;
  const seconds = whole("ERSTWHILE_MODEL_TIMEOUT", 1, 86_400);
  return {
    apiKey,
    baseUrl,
    name: text("ERSTWHILE_MODEL"),
    tasks: Object.fromEntries(MODEL_TASKS.map((task) => [task, taskOf(task)])),
    timeoutMs: seconds && seconds * 1000,
    maxOutputTokens: whole("ERSTWHILE_MAX_OUTPUT_TOKENS", 16, 1_000_000),
    chunkSize: whole("ERSTWHILE_CHUNK_SIZE", 500, 100_000),
    parameters: read("ERSTWHILE_MODEL_PARAMETERS", 'a JSON object, such as {"reasoning_effort":"low"}', parametersOf),
    azureApiVersion: text("ERSTWHILE_AZURE_API_VERSION"),
  };
}

function parametersOf(text: string): JsonObject {
  return z.record(z.string(), z.json()).parse(JSON.parse(text));
}
