import { ApolloServer } from "@apollo/server";
import { unwrapResolverError } from "@apollo/server/errors";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import type { FastifyInstance } from "fastify";
import type { GraphQLFormattedError } from "graphql";
import { createContext, formatError } from "../../graphql/index.ts";
import type { Services } from "../services.ts";
import { graphiqlLandingPage } from "./graphiql.ts";

type Context = ReturnType<typeof createContext>;

export async function graphqlRoutes(app: FastifyInstance, { engine, schema }: Services): Promise<void> {
  // Every setting whose default follows NODE_ENV or an APOLLO_ variable is given.
  const apollo = new ApolloServer<Context>({
    schema,
    formatError: (formatted, error): GraphQLFormattedError => {
      const answer = formatError(formatted, error);
      if (answer.extensions?.code === "INTERNAL_SERVER_ERROR") app.log.error(unwrapResolverError(error));
      return answer;
    },
    logger: app.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      graphiqlLandingPage,
      // It wraps every resolver, which costs a third of a typical request.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook("onClose", (): Promise<void> => apollo.stop());
  app.route({
    url: "/graphql",
    method: ["GET", "POST"],
    handler: fastifyApolloHandler(apollo, { context: async (): Promise<Context> => createContext(engine) }),
  });
}
