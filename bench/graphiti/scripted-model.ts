// An OpenAI-compatible server on loopback, for Graphiti's OpenAIGenericClient and OpenAIEmbedder. See client.py.
import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Answers, type Script } from "./answers.ts";

export interface ScriptedOptions {
  /** How long each chat completion takes, in milliseconds. */
  readonly latency?: number;
  /** By default, a hashed bag of words. */
  readonly embed?: (text: string) => Float32Array;
}

export interface ScriptedModel {
  readonly url: string;
  /** The chat completions so far. */
  readonly calls: { readonly schema: string; readonly prompt: string; readonly format: string }[];
  /** The number of texts in each request for embeddings so far. */
  readonly embeddings: number[];
  close(): void;
}

interface Body {
  readonly input?: string | string[];
  readonly messages?: readonly { readonly content: string }[];
  readonly response_format?: { readonly json_schema?: { readonly name: string } };
}

export async function startScriptedModel(script: Script, options: ScriptedOptions = {}): Promise<ScriptedModel> {
  const { latency = 0, embed = bagOfWords } = options;
  const answers = new Answers(script);
  const calls: ScriptedModel["calls"] = [];
  const embeddings: number[] = [];

  async function replyTo({ input, messages = [], response_format }: Body): Promise<object> {
    if (input !== undefined) {
      const vectors = [input].flat().map((text) => embed(text));
      embeddings.push(vectors.length);
      // OpenAI's client asks for base64.
      const encoded = vectors.map((one) => Buffer.from(one.buffer, one.byteOffset, one.byteLength).toString("base64"));
      return { data: encoded.map((embedding, index) => ({ index, embedding })) };
    }
    const schema = response_format?.json_schema?.name ?? "";
    const prompt = messages.map(({ content }) => content).join("\n");
    calls.push({ schema, prompt, format: JSON.stringify(response_format) });
    const content = JSON.stringify(answers.to(schema, prompt));
    if (latency > 0) await sleep(latency);
    return { choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }] };
  }

  const server = createServer(async (request, response): Promise<void> => {
    const [status, reply] = await replyTo((await json(request)) as Body).then(
      (answer) => [200, answer] as const,
      (error: unknown) => [400, { error: { message: String(error) } }] as const,
    );
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, calls, embeddings, close };
}

function bagOfWords(text: string): Float32Array {
  const vector = new Float32Array(1024);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text])
    vector[hash("md5", word, "buffer").readUInt16BE() % vector.length] = 1;
  return vector;
}
