import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { createContext } from "../../graphql/index.ts";
import { Documents } from "../../limits/documents.ts";
import type { Limits } from "../../limits/limits.ts";
import { graphqlHandler } from "../graphql-handler.ts";
import { meterRequest } from "../meter-request.ts";
import type { Services } from "../services.ts";
import { subscriptionHandler } from "../subscription-handler.ts";
import { graphiqlLandingPage } from "./graphiql.ts";

type Context = ReturnType<typeof createContext>;

export function contextOf({ caller }: FastifyRequest, reply: FastifyReply, limits: Limits): Context {
  return createContext(caller.engine, caller.principal, meterRequest(reply, limits));
}

export async function graphqlRoutes(app: FastifyInstance, { schema, limits }: Services): Promise<void> {
  const documents = new Documents(schema, limits);
  const context = (request: FastifyRequest, reply: FastifyReply): Context => contextOf(request, reply, limits);
  const answer = await graphqlHandler<Context>(app, {
    schema,
    documents,
    context: async (request, reply): Promise<Context> => context(request, reply),
    meterOf: ({ meter }) => meter,
    plugins: [graphiqlLandingPage],
  });
  const stream = subscriptionHandler(app, { schema, documents, limits, context });
  app.route({
    url: "/graphql",
    method: ["GET", "POST"],
    config: { hasOpenPage: true },
    handler: (request, reply): unknown =>
      request.headers.accept === "text/event-stream" ? stream(request, reply) : answer.call(app, request, reply),
  });
}
