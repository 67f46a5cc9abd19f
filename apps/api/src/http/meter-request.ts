import type { FastifyReply } from "fastify";
import { CALLER_LEFT } from "../graphql/format-error.ts";
import type { Limits } from "../limits/limits.ts";
import { Meter } from "../limits/meter.ts";

export function meterRequest({ raw }: FastifyReply, limits: Limits): Meter {
  const caller = new AbortController();
  raw.once("close", (): void => {
    if (!raw.writableFinished) caller.abort(CALLER_LEFT);
  });
  return new Meter(limits, caller);
}
