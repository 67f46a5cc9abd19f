import { ErstwhileError } from "@erstwhile/core";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { STATUS } from "../http/errors.ts";

interface Problem {
  readonly type: string;
  readonly loc: readonly PropertyKey[];
  readonly msg: string;
}

const MOST_PROBLEMS = 20;

class Unprocessable extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super("The request does not have the route's shape.");
    this.problems = problems;
  }
}

export function parse<Value>(schema: z.ZodType<Value>, request: FastifyRequest, part: "body" | "query"): Value {
  const { data, error } = schema.safeParse(request[part]);
  if (!error) return data;
  const issues = error.issues.slice(0, MOST_PROBLEMS);
  throw new Unprocessable(
    issues.map(({ code, path, message }) => ({ type: code, loc: [part, ...path], msg: message })),
  );
}

/** Answers as FastAPI does. Faults, and bodies that are too large, go on to the app's handler. */
export function handleRestError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error instanceof ErstwhileError ? STATUS[error.code] : error.statusCode;
  if (error instanceof Unprocessable || status === 400 || status === 415) {
    request.outcome = { codes: ["BAD_USER_INPUT"] };
    const whole = { type: "value_error", loc: ["body"], msg: error.message };
    reply.code(422).send({ detail: error instanceof Unprocessable ? error.problems : [whole] });
  } else if (error instanceof ErstwhileError) {
    request.outcome = { codes: [error.code] };
    if (error.cause) request.log.error(error.cause);
    reply.code(STATUS[error.code]).send({ detail: error.message });
  } else throw error;
}
