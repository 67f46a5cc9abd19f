// An OpenAI-compatible server on loopback that answers from a script. It serves chat completions and nothing else.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface ScriptedCall {
  /** Counts from 1. */
  number: number;
  url: string;
  headers: IncomingHttpHeaders;
  body: { model: string; messages: { role: string; content: string }[] } & Record<string, unknown>;
  system: string;
  user: string;
  /** The user message of an extraction, parsed. Empty for other calls. */
  input: Record<string, unknown>;
  /** The text that an extraction asks about. Empty for other calls. */
  text: string;
}

export type ScriptedReply =
  /** The content of a finished reply. */
  | string
  | { content: unknown; finishReason?: string; refusal?: string }
  | { status: number; body?: unknown; headers?: Record<string, string> };

export type Script = (call: ScriptedCall) => ScriptedReply | Promise<ScriptedReply>;

/** Every reply that it answers reports this usage. */
export const SCRIPTED_USAGE = { calls: 1, inputTokens: 100, outputTokens: 20 };

export async function startScriptedModel(script: Script) {
  const calls: ScriptedCall[] = [];
  const server = createServer(async (request, response) => {
    const { url = "", headers } = request;
    const body = (await json(request).catch(() => null)) as ScriptedCall["body"] | null;
    if (!body || !url.includes("/chat/completions")) return response.writeHead(404).end();
    const [system = "", user = ""] = body.messages.map(({ content }) => content);
    const input = user.startsWith('{"') ? JSON.parse(user.split("\n")[0] ?? "") : {};
    const call = { number: calls.length + 1, url, headers, body, system, user, input, text: input.text ?? "" };
    calls.push(call);
    const reply = await model.script(call);
    const sent = typeof reply === "string" ? { content: reply } : reply;
    const { status, body: payload, headers: extra } = "status" in sent ? sent : completionOf(sent);
    response.writeHead(status, { "content-type": "application/json", ...extra }).end(JSON.stringify(payload ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model = {
    /** May be replaced at any time. */
    script,
    calls,
    baseUrl,
    /** For `Engine.open` and `new ChatModel`. */
    options: { baseUrl, name: "scripted" },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return model;
}

export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>;

function completionOf({ content, finishReason = "stop", refusal }: Extract<ScriptedReply, { content: unknown }>) {
  const choices = [{ index: 0, finish_reason: finishReason, message: { role: "assistant", content, refusal } }];
  const usage = { prompt_tokens: SCRIPTED_USAGE.inputTokens, completion_tokens: SCRIPTED_USAGE.outputTokens };
  return { status: 200, body: { object: "chat.completion", choices, usage }, headers: {} };
}

export interface ScriptedFact {
  quote: string;
  /** "Type:Name", as in "Person:Ada". */
  subject: string;
  relation: string;
  object: string;
  from?: string;
  /** "ended" for an ending with no date. */
  to?: string;
  attributes?: Record<string, unknown>;
}

export interface ScriptedValue {
  quote: string;
  /** "Type:Name" */
  entity: string;
  attribute: string;
  value: unknown;
  from?: string;
}

/** The reply of a model that found these facts and these values of entities' attributes. */
export function answer(facts: ScriptedFact[] = [], values: ScriptedValue[] = []) {
  const nameOf = (entity: string) => entity.slice(entity.indexOf(":") + 1);
  const named = new Set([...facts.flatMap(({ subject, object }) => [subject, object]), ...values.map((v) => v.entity)]);
  return JSON.stringify({
    entities: [...named].map((entity) => ({ name: nameOf(entity), type: entity.split(":")[0] })),
    facts: facts.map(({ subject, object, attributes = {}, ...fact }) => ({
      from: null,
      to: null,
      ...fact,
      subject: nameOf(subject),
      object: nameOf(object),
      attributes: Object.entries(attributes).map(([name, value]) => ({ name, value })),
    })),
    values: values.map(({ entity, ...value }) => ({ from: null, ...value, entity: nameOf(entity) })),
  });
}
