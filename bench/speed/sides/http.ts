// Node's own client, since `fetch` costs as much as a quick request does, which would flatten every ratio.
import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";

const agent = new Agent({ keepAlive: true, timeout: 4000 });

export interface Reply {
  readonly ms: number;
  readonly text: string;
  readonly headers: IncomingHttpHeaders;
}

/** A POST if there is a body, which is sent as JSON unless it is text. */
export async function send(url: string, body?: object | string, more: Record<string, string> = {}): Promise<Reply> {
  const payload = typeof body === "object" ? JSON.stringify(body) : body;
  const headers = { "content-type": "application/json", ...more };
  const start = performance.now();
  const sent = request(url, { agent, headers, method: body === undefined ? "GET" : "POST" }).end(payload);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  let text = "";
  await once(
    response.setEncoding("utf8").on("data", (piece: string) => {
      text += piece;
    }),
    "end",
  );
  const ms = performance.now() - start;
  if ((response.statusCode ?? 500) >= 300) {
    throw new Error(`${new URL(url).pathname} answered ${response.statusCode}: ${text.slice(0, 300)}`);
  }
  return { ms, text, headers: response.headers };
}
