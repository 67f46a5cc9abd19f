import type { FastifyInstance, FastifyReply } from "fastify";
import { DEFAULT_GROUP } from "../../mcp/default-group.ts";
import { sendError } from "../errors.ts";
import { meterRequest } from "../meter-request.ts";
import type { Services } from "../services.ts";

/** Graphiti's guides give the path with a final slash. */
const PATHS = ["/mcp", "/mcp/"];

/** It keeps no sessions: each request is checked by itself, and any process can answer it. */
export async function mcpRoutes(app: FastifyInstance, { limits }: Services): Promise<void> {
  let loading: Promise<typeof import("../../mcp/http.ts")> | undefined;
  for (const url of PATHS) {
    app.post<{ Querystring: { group?: string | string[] } }>(url, async (request, reply): Promise<FastifyReply> => {
      // One request is one call, which is what the limits count.
      if (Array.isArray(request.body)) {
        sendError(reply, 400, "BAD_USER_INPUT", "Send one JSON-RPC message in a request, not a batch.");
        return reply;
      }
      const [only, ...others] = request.caller.principal.groups ?? [];
      const group = [request.query.group].flat()[0] || (others.length === 0 && only) || DEFAULT_GROUP;
      const { signal } = meterRequest(reply, limits);
      loading ??= import("../../mcp/http.ts");
      const report = (error: unknown): void => request.log.error(error);
      const response = await (await loading).answer(request, { ...request.caller, group, signal, limits, report });
      return reply
        .code(response.status)
        .headers(Object.fromEntries(response.headers))
        .send(await response.text());
    });
    app.route({
      url,
      method: ["GET", "DELETE"],
      handler: (_request, reply): void =>
        sendError(reply.header("allow", "POST"), 405, "BAD_USER_INPUT", "MCP is served by POST, with no sessions."),
    });
  }
}
