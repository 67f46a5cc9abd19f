import { type Engine, ErstwhileError, guardEngine, type Principal } from "@erstwhile/core";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { STATUS, sendError } from "../http/errors.ts";
import { cutOffLapsed } from "./cut-off-lapsed.ts";
import type { Gate } from "./gate.ts";

/** Who sent a request, and the engine as they may use it. */
export interface Caller {
  readonly principal: Principal;
  readonly engine: Engine;
}

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
  }
  interface FastifyContextConfig {
    /** A browser that opens the route's bare URL gets a page with no data, and needs no key for it. */
    hasOpenPage?: boolean;
  }
}

/** What stands in for the engine where nobody has been admitted. It has the ontology, and reaches no group. */
export const NOBODY: Principal = { id: null, name: null, role: "reader", groups: new Set() };

/** Gives every request in this scope its `caller`, or refuses it before its body is read. */
export function authenticate(app: FastifyInstance, gate: Gate, engine: Engine): void {
  const callers = new WeakMap<Principal, Caller>();
  const callerOf = (principal: Principal): Caller => {
    const caller = callers.get(principal) ?? { principal, engine: guardEngine(engine, principal) };
    callers.set(principal, caller);
    return caller;
  };
  const watch = cutOffLapsed(app, gate);

  app.decorateRequest("caller");
  app.addHook("onRequest", async (request, reply): Promise<FastifyReply | undefined> => {
    try {
      const pass = await gate.admit(request.headers.authorization);
      request.caller = callerOf(pass.principal);
      watch(reply, pass);
    } catch (error) {
      if (!(error instanceof ErstwhileError)) throw error;
      if (!asksForOpenPage(request)) return refuse(reply, error);
      request.caller = callerOf(NOBODY);
    }
    return undefined;
  });
}

function asksForOpenPage({ method, url, headers, routeOptions }: FastifyRequest): boolean {
  const isBare = method === "GET" && url === routeOptions.url;
  return Boolean(routeOptions.config.hasOpenPage && isBare && headers.accept?.startsWith("text/html"));
}

function refuse(reply: FastifyReply, { code, message, cause }: ErstwhileError): FastifyReply {
  if (cause) reply.log.error(cause);
  if (code === "UNAUTHENTICATED") reply.header("www-authenticate", 'Bearer realm="erstwhile"');
  sendError(reply, STATUS[code], code, message);
  return reply;
}
