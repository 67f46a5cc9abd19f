import type { ServerResponse } from "node:http";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import {
  type ASTVisitor,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  specifiedRules,
  type ValidationContext,
  validate,
} from "graphql";
import { createHandler } from "graphql-sse/lib/use/fastify";
import { formatError } from "../graphql/index.ts";

/** Queries and mutations have one way in, through Apollo and its checks. */
function onlySubscriptions(context: ValidationContext): ASTVisitor {
  return {
    OperationDefinition: (node): void => {
      if (node.operation === "subscription") return;
      const message = `Only subscriptions are served as events. Send a ${node.operation} with Accept: application/json.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}

/** Serves subscriptions as server-sent events, one to a connection. */
export function subscriptionHandler(
  app: FastifyInstance,
  schema: GraphQLSchema,
  context: (request: FastifyRequest) => object,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const forCaller = (error: GraphQLError): GraphQLError => {
    // An error with no path arose before any field ran, so it is about the request.
    const code = error.path ? undefined : "BAD_USER_INPUT";
    const { message, extensions } = formatError({ ...error.toJSON(), extensions: { code } }, error);
    if (extensions?.code === "INTERNAL_SERVER_ERROR") app.log.error(error.originalError);
    return new GraphQLError(message, { nodes: error.nodes, path: error.path, extensions });
  };
  const handle = createHandler<Record<PropertyKey, unknown>>({
    schema,
    context: ({ raw }) => context(raw) as Record<PropertyKey, unknown>,
    validate: (schema, document) => validate(schema, document, [...specifiedRules, onlySubscriptions]),
    onNext: (_context, _request, result) => {
      const { data, errors } = result as ExecutionResult;
      return { data, errors: errors?.map(forCaller) };
    },
  });

  // Streams are cut rather than completed, so that their clients connect again.
  const open = new Set<ServerResponse>();
  app.addHook("preClose", async (): Promise<void> => {
    for (const response of open) response.destroy();
  });
  return async (request, reply) => {
    reply.hijack();
    open.add(reply.raw);
    reply.raw.once("close", () => open.delete(reply.raw));
    await handle(request, reply).catch((error: unknown) => {
      if (!reply.raw.destroyed) app.log.error(error);
      reply.raw.destroy();
    });
  };
}
