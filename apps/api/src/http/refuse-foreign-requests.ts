import { quoted } from "@erstwhile/core";
import type { FastifyRequest, onRequestHookHandler } from "fastify";
import type { Gate } from "../access/gate.ts";
import { sendError } from "./errors.ts";
import { namesLoopback } from "./is-loopback.ts";

/**
 * Any web page can make a browser call a loopback port: openly, which shows in `Origin`, or by pointing its own
 * domain at 127.0.0.1, which shows in `Host`. A page has no key, so a server that needs one answers to any name.
 */
export function refuseForeignRequests(gate: Gate): onRequestHookHandler {
  const isServed = (host: string): boolean => {
    if (gate.locked || namesLoopback(host)) return true;
    gate.refresh();
    return gate.locked;
  };
  return (request, reply, next): void => {
    const problem = findProblem(request, isServed);
    if (problem) sendError(reply, 403, "FORBIDDEN", problem);
    else next();
  };
}

function findProblem({ headers }: FastifyRequest, isServed: (host: string) => boolean): string | undefined {
  const { host = "", origin } = headers;
  if (!isServed(host)) return `The host ${quoted(host)} is not served. Use localhost or 127.0.0.1, or create a key.`;
  if (origin === undefined) return undefined;
  // A proxy, such as the console's development server, reports the host that the browser asked for. A page cannot set
  // that header on a request to another origin.
  const asked = String(headers["x-forwarded-host"] ?? host);
  if (isServed(asked) && URL.parse(origin)?.host === asked) return undefined;
  return `Pages from ${quoted(origin)} may not call this server.`;
}
