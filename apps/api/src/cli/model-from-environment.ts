import type { ModelOptions } from "@erstwhile/core";

/** A key or a base URL turns extraction on. An empty variable counts as unset. */
export function modelFromEnvironment(environment: NodeJS.ProcessEnv): ModelOptions | undefined {
  const apiKey = environment.OPENAI_API_KEY || undefined;
  const baseUrl = environment.OPENAI_BASE_URL || undefined;
  return apiKey || baseUrl ? { apiKey, baseUrl, name: environment.ERSTWHILE_MODEL || undefined } : undefined;
}
