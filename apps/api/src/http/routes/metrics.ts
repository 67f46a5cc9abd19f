import { ErstwhileError } from "@erstwhile/core";
import type { FastifyInstance } from "fastify";
import type { Services } from "../services.ts";

export async function metricsRoutes(app: FastifyInstance, { metrics, vitals }: Services): Promise<void> {
  app.get("/metrics", async ({ caller }, reply): Promise<string> => {
    if (caller.principal.groups !== null)
      throw new ErstwhileError("FORBIDDEN", "The metrics cover all groups, so they need a key for all groups.");
    const text = await metrics.text(await vitals.read());
    reply.type(metrics.contentType);
    return text;
  });
}
