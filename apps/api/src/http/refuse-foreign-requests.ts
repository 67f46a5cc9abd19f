import { quoted } from "@erstwhile/core";
import type { FastifyReply, FastifyRequest } from "fastify";
import { sendError } from "./errors.ts";
import { isLoopback } from "./is-loopback.ts";

/**
 * Any web page can make a browser call a loopback port: openly, which shows in `Origin`, or by pointing its own
 * domain at 127.0.0.1, which shows in `Host`.
 */
export function refuseForeignRequests(request: FastifyRequest, reply: FastifyReply, next: () => void): void {
  const problem = findProblem(request);
  if (problem) sendError(reply, 403, "FORBIDDEN", problem);
  else next();
}

function findProblem({ headers }: FastifyRequest): string | undefined {
  const { host = "", origin } = headers;
  if (!namesLoopback(host)) return `The host ${quoted(host)} is not served. Use localhost or 127.0.0.1.`;
  if (origin === undefined) return undefined;
  // A local proxy, such as the console's development server, reports the host that the browser asked for. A page
  // cannot set that header on a request to another origin.
  const asked = String(headers["x-forwarded-host"] ?? host);
  if (namesLoopback(asked) && URL.parse(origin)?.host === asked) return undefined;
  return `Pages from ${quoted(origin)} may not call this server.`;
}

function namesLoopback(hostAndPort: string): boolean {
  return isLoopback(
    hostAndPort
      .toLowerCase()
      .replace(/:\d+$/, "")
      .replace(/^\[(.*)\]$/, "$1"),
  );
}
