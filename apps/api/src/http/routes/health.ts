import type { FastifyInstance } from "fastify";
import type { Health } from "../../observe/vitals.ts";
import type { Services } from "../services.ts";

/** A degraded server still answers reads, and restarting it would mend nothing, so only `down` is a failure. */
export async function healthRoutes(app: FastifyInstance, { vitals }: Services): Promise<void> {
  app.get("/health", async (_request, reply): Promise<Health> => {
    const { health } = await vitals.read();
    reply.code(health.status === "down" ? 503 : 200).header("cache-control", "no-store");
    return health;
  });
}
