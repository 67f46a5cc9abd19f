import type { ServerResponse } from "node:http";
import { badInput } from "@erstwhile/core";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { type ExecutionResult, GraphQLError, type GraphQLSchema, getOperationAST } from "graphql";
import { createHandler } from "graphql-sse/lib/use/fastify";
import { formatRefusal, logFailure } from "../graphql/format-error.ts";
import { type Context, formatError } from "../graphql/index.ts";
import type { Documents } from "../limits/documents.ts";
import { exceeded, type Limits } from "../limits/limits.ts";
import { sendError } from "./errors.ts";

export interface Streams {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly limits: Limits;
  readonly context: (request: FastifyRequest, reply: FastifyReply) => Context;
}

/** As graphql-sse would have a context be. */
type Keyed = Context & Record<PropertyKey, unknown>;

/** Serves subscriptions as server-sent events, one to a connection. */
export function subscriptionHandler(
  app: FastifyInstance,
  { schema, documents, limits, context }: Streams,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const forCaller = (error: GraphQLError): GraphQLError => {
    const { message, extensions } = error.path ? formatError(error.toJSON(), error) : formatRefusal(error);
    logFailure(app.log, extensions?.code, error.originalError);
    return new GraphQLError(message, {
      nodes: error.nodes,
      source: error.source,
      positions: error.positions,
      path: error.path,
      extensions,
    });
  };
  const failure = (cause: Error): ExecutionResult => ({
    // graphql-sse knows a result by this key.
    data: undefined,
    errors: [new GraphQLError(cause.message, { originalError: cause })],
  });
  const handle = createHandler<Keyed>({
    context: ({ raw, context: { reply } }) => context(raw, reply) as Keyed,
    // `documents` has done it.
    validate: () => [],
    onSubscribe: ({ raw, context: { reply } }, params) => {
      const { document, errors } = documents.admit(params);
      if (errors) return { data: undefined, errors };
      const { operationName, variables: variableValues } = params;
      const kind = getOperationAST(document, operationName)?.operation;
      raw.outcome = { operation: kind, codes: [] };
      // Queries and mutations have one way in, through Apollo and its checks.
      if (kind && kind !== "subscription")
        return failure(
          badInput(`Only subscriptions are served as events. Send a ${kind} with Accept: application/json.`),
        );
      return { schema, document, operationName, variableValues, contextValue: context(raw, reply) as Keyed };
    },
    onNext: async ({ meter }, request, result) => {
      const refusal = meter.finish(result.data);
      const { data, errors } = refusal ? failure(refusal) : (result as ExecutionResult);
      await flushed(request.context.reply.raw);
      meter.resume();
      return { data, errors: errors?.map(forCaller) };
    },
  });

  const open = new Map<string | null, Set<ServerResponse>>();
  // Streams are cut rather than completed, so that their clients connect again.
  app.addHook("preClose", async (): Promise<void> => {
    for (const responses of open.values()) for (const response of responses) response.destroy();
  });
  return async (request, reply) => {
    const { id } = request.caller.principal;
    const own = open.get(id) ?? new Set();
    if (own.size >= limits.subscriptions) {
      const { code, message } = exceeded(limits, "subscriptions", "A caller can have at most # subscriptions open.");
      sendError(reply, 429, code, message);
      return reply;
    }
    reply.hijack();
    if (reply.raw.destroyed) return;
    open.set(id, own.add(reply.raw));
    reply.raw.once("close", (): void => {
      own.delete(reply.raw);
      if (own.size === 0) open.delete(id);
    });
    await handle(request, reply).catch((error: unknown) => {
      if (!reply.raw.destroyed) app.log.error(error);
      reply.raw.destroy();
    });
  };
}

/**
 * graphql-sse queues events without bound, but asks for none while `onNext` runs. Waiting here leaves a slow
 * subscriber's backlog in the store.
 */
async function flushed(response: ServerResponse): Promise<void> {
  if (response.writableLength === 0 || response.destroyed) return;
  await new Promise<void>((resolve): void => {
    const done = (): void => {
      response.off("close", done);
      resolve();
    };
    response.on("close", done).write("", done);
  });
}
