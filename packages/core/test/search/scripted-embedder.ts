// OpenAI's /embeddings and the common /rerank, on loopback. A text's vector is the sum of a random one for each word.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** Words that mean the same, which only vectors can match. */
const SAME: Record<string, string> = { physician: "doctor", automobile: "car", hound: "dog" };
const known = new Map<string, Int8Array>();

export function vectorOf(text: string, dimensions = 128, model = "scripted"): number[] {
  const sum = new Float64Array(dimensions);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["nothing"]) {
    const key = `${model} ${dimensions} ${Object.hasOwn(SAME, word) ? SAME[word] : word}`;
    const own =
      known.get(key) ?? Int8Array.from(createHash("shake128", { outputLength: dimensions }).update(key).digest());
    known.set(key, own);
    for (let at = 0; at < dimensions; at++) (sum[at] as number) += ((own[at] as number) + 0.5) / 128;
  }
  return Array.from(sum);
}

interface Body {
  model: string;
  input: string[];
  documents: string[];
}

/** A text that is in `given` has that vector. */
export async function startScriptedEmbedder(dimensions = 128, given = new Map<string, number[]>()) {
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    const reply = (status: number, payload: unknown): void => {
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(payload));
    };
    if (request.url === "/v1/rerank") {
      // The shorter a text, the better.
      return reply(200, {
        results: body.documents.map((text, index) => ({ index, relevance_score: 1 / text.length })).reverse(),
      });
    }
    const status = (await embedder.before(body.input)) ?? 200;
    if (status !== 200) return reply(status, {});
    embedder.texts.push(...body.input);
    const data = body.input.map((text, index) => {
      const vector = Float32Array.from(given.get(text) ?? vectorOf(text, embedder.dimensions, body.model));
      return { index, embedding: Buffer.from(vector.buffer).toString("base64") };
    });
    reply(200, { data: data.reverse() });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const embedder = {
    dimensions,
    /** All that it has embedded. */
    texts: [] as string[],
    /** May hold a call up, or give the status to fail it with. */
    before: async (_texts: string[]): Promise<number | undefined> => undefined,
    settings: { provider: "openai", baseUrl, model: "scripted" } as const,
    async close(): Promise<void> {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return embedder;
}
