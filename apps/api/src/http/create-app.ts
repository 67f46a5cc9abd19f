import { guardEngine } from "@erstwhile/core";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyPluginAsync, LogController } from "fastify";
import { authenticate, NOBODY } from "../access/authenticate.ts";
import { limitRate } from "../limits/limit-rate.ts";
import { DEFAULT_LIMITS, type Limits } from "../limits/limits.ts";
import { createLog } from "../observe/log.ts";
import { Metrics } from "../observe/metrics.ts";
import { observeRequests, type Tracer } from "../observe/observe-requests.ts";
import { Vitals } from "../observe/vitals.ts";
import { handleError } from "./errors.ts";
import { parseOnlyJson } from "./parse-json.ts";
import { refuseForeignRequests } from "./refuse-foreign-requests.ts";
import { analyticsRoutes } from "./routes/analytics.ts";
import { consoleRoutes } from "./routes/console.ts";
import { fileRoutes } from "./routes/files.ts";
import { graphiqlRoutes } from "./routes/graphiql.ts";
import { graphitiHealthRoutes, graphitiRoutes } from "./routes/graphiti.ts";
import { graphqlRoutes } from "./routes/graphql.ts";
import { healthRoutes } from "./routes/health.ts";
import { mcpRoutes } from "./routes/mcp.ts";
import { metricsRoutes } from "./routes/metrics.ts";
import type { Services } from "./services.ts";

/** Each is a Fastify plugin, and inherits the checks, limits and error handling below. */
const DATA_ROUTES: readonly FastifyPluginAsync<Services>[] = [
  graphqlRoutes,
  analyticsRoutes,
  fileRoutes,
  graphitiRoutes,
  mcpRoutes,
  metricsRoutes,
];

/** These need no key, so they must say nothing of any group. */
const OPEN_ROUTES: readonly FastifyPluginAsync<Services>[] = [
  healthRoutes,
  graphitiHealthRoutes,
  graphiqlRoutes,
  consoleRoutes,
];

const SAFETY_HEADERS = { "x-content-type-options": "nosniff", "x-frame-options": "DENY" };

export interface AppOptions extends Omit<Services, "limits" | "metrics" | "vitals"> {
  readonly limits?: Partial<Limits>;
  readonly log?: FastifyBaseLogger;
  readonly tracer?: Tracer;
}

export function createApp({ log = createLog(), tracer, ...given }: AppOptions): FastifyInstance {
  const limits = { ...DEFAULT_LIMITS, ...given.limits };
  const services: Services = {
    ...given,
    limits,
    metrics: new Metrics(),
    vitals: new Vitals(given.engine, given.store),
  };
  const app = Fastify({
    bodyLimit: limits["body-mib"] * 2 ** 20,
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // Building the analytics schema may take longer than the default allows.
    pluginTimeout: 0,
    frameworkErrors: handleError,
  });
  parseOnlyJson(app, limits);
  observeRequests(app, services.metrics, tracer);
  app.addHook("onRequest", (_request, reply, next): void => {
    reply.headers(SAFETY_HEADERS);
    next();
  });
  app.addHook("onRequest", refuseForeignRequests(services.gate));
  app.setErrorHandler(handleError);
  app.register(async (scope): Promise<void> => {
    authenticate(scope, services.gate, services.engine);
    limitRate(scope, limits);
    const engine = guardEngine(services.engine, NOBODY);
    for (const routes of DATA_ROUTES) scope.register(routes, { ...services, engine });
  });
  for (const routes of OPEN_ROUTES) app.register(routes, services);
  return app;
}
