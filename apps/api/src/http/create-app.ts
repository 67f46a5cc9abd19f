import { guardEngine } from "@erstwhile/core";
import Fastify, { type FastifyInstance, type FastifyPluginAsync } from "fastify";
import { authenticate, NOBODY } from "../access/authenticate.ts";
import { BODY_LIMIT_MIB, handleError } from "./errors.ts";
import { refuseForeignRequests } from "./refuse-foreign-requests.ts";
import { analyticsRoutes } from "./routes/analytics.ts";
import { consoleRoutes } from "./routes/console.ts";
import { graphiqlRoutes } from "./routes/graphiql.ts";
import { graphqlRoutes } from "./routes/graphql.ts";
import { healthRoutes } from "./routes/health.ts";
import type { Services } from "./services.ts";

/** Each is a Fastify plugin, and inherits the checks, limits and error handling below. */
const DATA_ROUTES: readonly FastifyPluginAsync<Services>[] = [graphqlRoutes, analyticsRoutes];

/** These need no key, so they must say nothing of any group. */
const OPEN_ROUTES: readonly FastifyPluginAsync<Services>[] = [healthRoutes, graphiqlRoutes, consoleRoutes];

const SAFETY_HEADERS = { "x-content-type-options": "nosniff", "x-frame-options": "DENY" };

export function createApp(services: Services): FastifyInstance {
  const app = Fastify({
    bodyLimit: BODY_LIMIT_MIB * 2 ** 20,
    logger: { level: "warn", stream: process.stderr },
    frameworkErrors: handleError,
  });
  // A browser posts plain text to any origin without asking first. JSON it does not.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", (_request, reply, next): void => {
    reply.headers(SAFETY_HEADERS);
    next();
  });
  app.addHook("onRequest", refuseForeignRequests(services.gate));
  app.setErrorHandler(handleError);
  app.register(async (scope): Promise<void> => {
    authenticate(scope, services.gate, services.engine);
    const engine = guardEngine(services.engine, NOBODY);
    for (const routes of DATA_ROUTES) scope.register(routes, { ...services, engine });
  });
  for (const routes of OPEN_ROUTES) app.register(routes, services);
  return app;
}
