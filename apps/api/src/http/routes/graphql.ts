import type { FastifyInstance } from "fastify";
import { createContext } from "../../graphql/index.ts";
import { graphqlHandler } from "../graphql-handler.ts";
import type { Services } from "../services.ts";
import { subscriptionHandler } from "../subscription-handler.ts";
import { graphiqlLandingPage } from "./graphiql.ts";

type Context = ReturnType<typeof createContext>;

export async function graphqlRoutes(app: FastifyInstance, { engine, schema }: Services): Promise<void> {
  const answer = await graphqlHandler(app, {
    schema,
    context: async (): Promise<Context> => createContext(engine),
    plugins: [graphiqlLandingPage],
  });
  const stream = subscriptionHandler(app, schema, (): Context => createContext(engine));
  app.route({
    url: "/graphql",
    method: ["GET", "POST"],
    handler: (request, reply): unknown =>
      request.headers.accept === "text/event-stream" ? stream(request, reply) : answer.call(app, request, reply),
  });
}
