import type { FastifyInstance } from "fastify";
import { checkJson } from "../limits/check-json.ts";
import type { Limits } from "../limits/limits.ts";

/** Makes JSON, within the limits, the only kind of body. A browser posts plain text to any origin without asking first. */
export function parseOnlyJson(app: FastifyInstance, limits: Limits): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done): void => {
    try {
      checkJson(body, limits);
    } catch (error) {
      done(error as Error);
      return;
    }
    parse(request, body, done);
  });
}
