import { ApolloServer, type ApolloServerPlugin, type BaseContext } from "@apollo/server";
import { unwrapResolverError } from "@apollo/server/errors";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { type ApolloFastifyContextFunction, fastifyApolloHandler } from "@as-integrations/fastify";
import type { FastifyInstance, RouteHandlerMethod } from "fastify";
import type { GraphQLFormattedError, GraphQLSchema } from "graphql";
import { formatError } from "../graphql/index.ts";

export interface Endpoint<Context extends BaseContext> {
  readonly schema: GraphQLSchema;
  readonly context: ApolloFastifyContextFunction<Context>;
  readonly plugins: readonly ApolloServerPlugin[];
}

/** Serves a schema with Apollo. It holds nothing that needs closing, so it can be made after the app has started. */
export async function graphqlHandler<Context extends BaseContext>(
  { log }: FastifyInstance,
  { schema, context, plugins }: Endpoint<Context>,
): Promise<RouteHandlerMethod> {
  // Every setting whose default follows NODE_ENV or an APOLLO_ variable is given.
  const apollo = new ApolloServer<Context>({
    schema,
    formatError: (formatted, error): GraphQLFormattedError => {
      const answer = formatError(formatted, error);
      if (answer.extensions?.code === "INTERNAL_SERVER_ERROR") log.error(unwrapResolverError(error));
      return answer;
    },
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      ...plugins,
      // It wraps every resolver, which costs a third of a typical request.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return fastifyApolloHandler(apollo, { context });
}
