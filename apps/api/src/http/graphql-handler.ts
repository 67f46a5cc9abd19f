import { ApolloServer, type ApolloServerPlugin, type BaseContext } from "@apollo/server";
import { unwrapResolverError } from "@apollo/server/errors";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { type ApolloFastifyContextFunction, fastifyApolloHandler } from "@as-integrations/fastify";
import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from "fastify";
import type { GraphQLFormattedError, GraphQLSchema } from "graphql";
import { formatError, logFailure } from "../graphql/format-error.ts";
import { limitsPlugin } from "../limits/apollo-plugin.ts";
import type { Documents } from "../limits/documents.ts";
import type { Meter } from "../limits/meter.ts";
import { meterLists } from "../limits/meter-lists.ts";
import { codesOf } from "../observe/outcome.ts";

export interface Endpoint<Context extends BaseContext> {
  readonly schema: GraphQLSchema;
  readonly context: ApolloFastifyContextFunction<Context>;
  readonly documents: Documents;
  readonly meterOf: (context: Context) => Meter;
  readonly plugins: readonly ApolloServerPlugin[];
}

/** Serves a schema with Apollo. It holds nothing that needs closing, so it can be made after the app has started. */
export async function graphqlHandler<Context extends BaseContext>(
  { log }: FastifyInstance,
  { schema, context, documents, meterOf, plugins }: Endpoint<Context>,
): Promise<RouteHandlerMethod> {
  meterLists(schema, meterOf);
  const requests = new WeakMap<Meter, FastifyRequest>();
  const outcomes: ApolloServerPlugin<Context> = {
    requestDidStart: async () => ({
      willSendResponse: async ({ contextValue, operation, response: { body } }): Promise<void> => {
        const request = requests.get(meterOf(contextValue));
        if (!request || body.kind !== "single") return;
        const operationName = operation?.name?.value.slice(0, 100);
        request.outcome = { operation: operation?.operation, operationName, codes: codesOf(body.singleResult.errors) };
      },
    }),
  };
  // Every setting whose default follows NODE_ENV or an APOLLO_ variable is given.
  const apollo = new ApolloServer<Context>({
    schema,
    formatError: (formatted, error): GraphQLFormattedError => {
      const answer = formatError(formatted, error);
      logFailure(log, answer.extensions?.code, unwrapResolverError(error));
      return answer;
    },
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    documentStore: null,
    plugins: [
      limitsPlugin(documents, meterOf),
      outcomes,
      ...plugins,
      // It wraps every resolver, which costs a third of a typical request.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return fastifyApolloHandler(apollo, {
    context: async (request, reply): Promise<Context> => {
      const value = await context(request, reply);
      requests.set(meterOf(value), request);
      return value;
    },
  });
}
