import { type ErrorCode, ErstwhileError } from "@erstwhile/core";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { logFailure } from "../graphql/format-error.ts";

export const STATUS: Readonly<Record<ErrorCode, number>> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  UNAVAILABLE: 503,
};

type Code = ErrorCode | "INTERNAL_SERVER_ERROR";

/** Answers in the shape of a GraphQL error, so that a client reads every failure in one way. */
export function sendError(reply: FastifyReply, status: number, code: Code, message: string): void {
  reply.request.outcome = { codes: [code] };
  reply.code(status).send({ errors: [{ message, extensions: { code } }] });
}

export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  if (error instanceof ErstwhileError) {
    logFailure(request.log, error.code, error);
    sendError(reply, STATUS[error.code], error.code, error.message);
  } else if (status === 413) {
    // Closing the connection while the client is still sending would reset it and lose this answer. Left open, the
    // rest of the body is read and dropped.
    reply.removeHeader("connection");
    const message = `The request body is larger than ${request.routeOptions.bodyLimit / 2 ** 20} MiB. Send it in smaller batches.`;
    sendError(reply, status, "LIMIT_EXCEEDED", message);
  } else if (status === 415) {
    sendError(reply, status, "BAD_USER_INPUT", "Send the body as JSON, with Content-Type: application/json.");
  } else if (status < 500) {
    sendError(reply, status, "BAD_USER_INPUT", error.message);
  } else {
    request.log.error(error);
    sendError(reply, 500, "INTERNAL_SERVER_ERROR", "The server failed. Its log has the details.");
  }
}
