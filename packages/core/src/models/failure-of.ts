// Servers repeat keys and prompts in their error messages, so ours are written from the status and codes alone.
import type { APIError } from "openai";
import { ModelError } from "./model-error.ts";

const TOO_LONG =
  /context[_ ](length|size|window)|prompt is too long|too many tokens|input token count|reduce the length/i;

/** All that the server said about a request that it found wrong. It is matched, and never shown. */
export function complaintOf({ status, param, code, message }: APIError): string | undefined {
  return status === 400 || status === 422 || status === 500 || status === 501
    ? `${param ?? ""} ${code ?? ""} ${message}`
    : undefined;
}

export function failureOf(error: APIError, host: string, model: string): ModelError {
  const { status = 0, code, type, param, headers } = error;
  const labels = [code, type, param].filter((label) => typeof label === "string" && /^[a-z]+(_[a-z]+)+$/.test(label));
  const said = `${host} answered ${status}${labels.length > 0 ? ` (${[...new Set(labels)].join(", ")})` : ""}.`;
  const misconfigured = (fix: string): ModelError => new ModelError("MISCONFIGURED", `${said} ${fix}`);
  const complaint = complaintOf(error) ?? "";
  const wait = { retryAfterMs: retryAfterOf(headers) };

  if (status < 400) return misconfigured("Redirects are not followed: set the base URL to the final address.");
  if (status === 401 || status === 403 || /api[_ ]key/i.test(complaint))
    return misconfigured("Check the API key, and that it may use this model.");
  if (status === 402 || code === "insufficient_quota") return misconfigured("The account has no credit left.");
  if (status === 404 || status === 405 || code === "model_not_found")
    return misconfigured(`Check that it has a model named "${model}", and the base URL, which usually ends in /v1.`);
  if (status === 429) return new ModelError("RATE_LIMITED", `${said} Its rate limit was reached.`, wait);
  if (status === 413 || TOO_LONG.test(complaint)) {
    return new ModelError(
      "TOO_LONG",
      `${said} The prompt does not fit the model's context. Give the model a larger one, or lower the chunk size.`,
    );
  }
  if (status >= 500 || status === 408 || status === 409)
    return new ModelError("UNREACHABLE", `${said} It is failing or overloaded.`, wait);
  return new ModelError("REFUSED", `${said} It refused the request; its own log has the reason.`);
}

/** A connection that failed or broke, or a body that was not the JSON it claimed to be. */
export function unreachable(error: unknown, host: string): ModelError {
  let code: unknown;
  for (let cause = error; cause instanceof Error; cause = cause.cause) code = "code" in cause ? cause.code : code;
  return new ModelError(
    "UNREACHABLE",
    `No whole reply came from ${host}${typeof code === "string" ? ` (${code})` : ""}. Check the base URL, and that the server is running.`,
  );
}

function retryAfterOf(headers: Headers | undefined): number | null {
  const after = headers?.get("retry-after") ?? "";
  const milliseconds = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
  return milliseconds === undefined ? null : Math.max(0, Math.ceil(milliseconds));
}
