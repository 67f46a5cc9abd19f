import type { FastifyInstance } from "fastify";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { sendError } from "../http/errors.ts";
import { exceeded, type Limits } from "./limits.ts";

/** Add it after `authenticate`. A server that asks for no key cannot tell callers apart, and limits none. */
export function limitRate(app: FastifyInstance, limits: Limits): void {
  const limiter = new RateLimiterMemory({ points: limits.rate, duration: 60 });
  const { code, message } = exceeded(limits, "rate", "A key can make at most # requests a minute.");
  app.addHook("onRequest", (request, reply, next): void => {
    const { id } = request.caller.principal;
    if (id === null) return void next();
    limiter.consume(id).then(
      () => next(),
      (refusal: RateLimiterRes | Error) => {
        if (!(refusal instanceof RateLimiterRes)) return next(refusal);
        sendError(reply.header("retry-after", Math.ceil(refusal.msBeforeNext / 1000)), 429, code, message);
      },
    );
  });
}
