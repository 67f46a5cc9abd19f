import type { FastifyInstance, FastifyRequest } from "fastify";
import { createContext } from "../../graphql/index.ts";
import { graphqlHandler } from "../graphql-handler.ts";
import type { Services } from "../services.ts";
import { subscriptionHandler } from "../subscription-handler.ts";
import { graphiqlLandingPage } from "./graphiql.ts";

type Context = ReturnType<typeof createContext>;

export function contextOf({ caller }: FastifyRequest): Context {
  return createContext(caller.engine, caller.principal);
}

export async function graphqlRoutes(app: FastifyInstance, { schema }: Services): Promise<void> {
  const answer = await graphqlHandler(app, {
    schema,
    context: async (request): Promise<Context> => contextOf(request),
    plugins: [graphiqlLandingPage],
  });
  const stream = subscriptionHandler(app, schema, contextOf);
  app.route({
    url: "/graphql",
    method: ["GET", "POST"],
    config: { hasOpenPage: true },
    handler: (request, reply): unknown =>
      request.headers.accept === "text/event-stream" ? stream(request, reply) : answer.call(app, request, reply),
  });
}
