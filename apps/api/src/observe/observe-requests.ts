import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Metrics } from "./metrics.ts";

export interface Tracer {
  /** Returns what ends the request's span. */
  start(request: FastifyRequest, route: string): (status: number) => void;
  /** Sends what is left. */
  close(): Promise<void>;
}

/** nginx's status for a caller who left before the answer. */
const ABANDONED = 499;

/** Logs, counts and traces each request when its response closes, which streams and abandoned requests do too. */
export function observeRequests(app: FastifyInstance, metrics: Metrics, tracer: Tracer | undefined): void {
  app.decorateRequest("outcome");
  app.addHook("onRequest", (request, { raw }, next): void => {
    const began = performance.now();
    const route = request.routeOptions.url ?? "";
    const endSpan = tracer?.start(request, route);
    raw.once("close", (): void => {
      const ms = performance.now() - began;
      const status = raw.headersSent ? raw.statusCode : ABANDONED;
      metrics.count(route, status, ms / 1000, request.outcome);
      endSpan?.(status);
      const caller = request.caller?.principal.id ?? undefined;
      request.log.info({ req: request, status, ms: Math.round(ms), caller, ...request.outcome }, "answered");
    });
    next();
  });
  if (tracer) app.addHook("onClose", () => tracer.close());
}
