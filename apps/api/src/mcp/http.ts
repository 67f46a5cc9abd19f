import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { FastifyRequest } from "fastify";
import { createServer, type ServerSession } from "./server.ts";

const HEADERS = ["accept", "content-type", "mcp-protocol-version"];

/** The SDK wants a server and a transport for each request when there are no sessions. Both are small. */
export async function answer({ headers, body }: FastifyRequest, session: ServerSession): Promise<Response> {
  const server = createServer(session);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const passed = HEADERS.flatMap((name): [string, string][] => (headers[name] ? [[name, String(headers[name])]] : []));
  try {
    const request = new Request("http://localhost/mcp", { method: "POST", headers: passed });
    return await transport.handleRequest(request, { parsedBody: body });
  } finally {
    await server.close();
  }
}
