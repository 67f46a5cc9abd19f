import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quoted } from "@erstwhile/core";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { sendError } from "../errors.ts";

const FOLDER = fileURLToPath(new URL("../../../../console/out", import.meta.url));

/** The console's exported files, and the answer for every path that nothing serves. */
export async function consoleRoutes(app: FastifyInstance): Promise<void> {
  if (!existsSync(FOLDER)) app.log.warn("The console is not built, so only the API is served. Run: npm run build");
  await app.register(fastifyStatic, { root: FOLDER, extensions: ["html"], logLevel: "error" });

  app.setNotFoundHandler((request, reply): void => {
    if (request.headers.accept?.includes("text/html") && existsSync(join(FOLDER, "404.html"))) {
      reply.code(404).sendFile("404.html", { etag: false, lastModified: false });
    } else {
      sendError(reply, 404, "NOT_FOUND", `Nothing answers ${request.method} ${quoted(request.url)}.`);
    }
  });
}
