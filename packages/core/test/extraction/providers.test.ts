import diagnostics from "node:diagnostics_channel";
import { afterAll, describe, expect, test } from "vitest";
import { answer as form } from "../../src/extraction/answer.ts";
import { ChatModel } from "../../src/models/chat-model.ts";
import { answer, startScriptedModel } from "../scripted-model.ts";

const server = await startScriptedModel(() => "");
afterAll(() => server.close());

const good = answer([
  { quote: "a {brace} and </think>", subject: "Person:Ada", relation: "OWNS", object: "Boat:Skua" },
]);
const question = { task: "extraction", prompt: "Read.", reference: "Types.", input: "Text.", schema: {}, answer: form };
const refusal = (message, status = 400, more = {}) => ({ status, body: { error: { message, ...more } } });

function modelWith(script, options = {}) {
  server.calls.length = 0;
  server.script = typeof script === "function" ? script : () => script;
  const model = new ChatModel({ ...server.options, ...options });
  return { model, ask: (signal = new AbortController().signal) => model.ask(question, signal) };
}

describe("replies", () => {
  test.each([
    ["a thought with braces, then a fence", `<think>Maybe {"facts": []} or {"x</think>\n\`\`\`json\n${good}\n\`\`\``],
    ["a thought that the template opened", `Maybe {"facts": [\n</think>\n${good}`],
    ["prose and a draft", `A draft: {"facts": []}. The answer {in full}: ${good} Anything else?`],
    ["content in parts", { content: [{ type: "thinking" }, { type: "text", text: good }] }],
  ])("the answer is found in %s", async (_, reply) => {
    const { answer, usage } = await modelWith(reply).ask();
    expect(answer.facts).toMatchObject([{ object: "Skua" }]);
    expect(usage).toEqual({ calls: 1, inputTokens: 100, outputTokens: 20 });
  });

  test.each([
    ["nothing", "", "UNREADABLE"],
    ["prose", "There are no facts.", "UNREADABLE"],
    ["a schema's properties", '{"entities":{"type":"array"},"facts":{"type":"array"}}', "UNREADABLE"],
    ["only malformed items", '{"facts":[{"type":"object"}]}', "UNREADABLE"],
    ["a thought that never ends", '<think>{"facts":[]}', "UNREADABLE"],
    ["a draft, then half an answer", `{"facts":[]} ${good.slice(0, 60)}`, "TOO_LONG"],
    ["an answer that the server says is cut", { content: good, finishReason: "length" }, "TOO_LONG"],
  ])("%s is asked for once more, and then fails", async (_, reply, failure) => {
    await expect(modelWith(reply).ask()).rejects.toMatchObject({ failure, retryable: false, usage: { calls: 2 } });
  });

  test("the second try is told what was wrong", async () => {
    const { answer } = await modelWith(({ user }) => (user.includes("could not be read") ? good : "Sure!")).ask();
    expect(answer.facts).toHaveLength(1);
  });
});

describe("refused parameters", () => {
  test("a reasoning model's are dropped or renamed once, and remembered", async () => {
    const { ask } = modelWith(({ body }) => {
      if ("max_tokens" in body) return refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.");
      return "temperature" in body ? refusal("Unsupported value.", 400, { param: "temperature" }) : good;
    });
    await ask();
    await ask();
    expect(server.calls).toHaveLength(4);
    expect(server.calls[3].body.max_completion_tokens).toBe(8192);
  });

  test("with no json_schema it asks for JSON, and then for nothing", async () => {
    await modelWith(({ body }) => (body.response_format ? refusal("response_format is not supported") : good)).ask();
    expect(server.calls.map(({ body }) => body.response_format?.type)).toEqual([
      "json_schema",
      "json_object",
      undefined,
    ]);
  });

  test("a limit on output that overflows a small context is dropped", async () => {
    const { ask } = modelWith(({ body }) =>
      body.max_tokens || body.max_completion_tokens
        ? refusal(
            "This model's maximum context length is 8192 tokens. However, you requested 9000 tokens (808 in the messages, 8192 in the completion).",
          )
        : good,
    );
    expect((await ask()).answer.facts).toHaveLength(1);
  });
});

describe("failures", () => {
  const secret = "sk-secret said Dara has asthma";
  test.each([
    [refusal(secret, 401), { failure: "MISCONFIGURED" }],
    [refusal(secret, 404), { failure: "MISCONFIGURED" }],
    [refusal(secret, 429, { code: "insufficient_quota" }), { failure: "MISCONFIGURED" }],
    [
      { ...refusal(secret, 429), headers: { "retry-after": "7" } },
      { retryable: true, retryAfterMs: 7000 },
    ],
    [refusal(secret, 503), { retryable: true, retryAfterMs: null }],
    [refusal(secret, 413), { failure: "TOO_LONG" }],
    [refusal(secret), { failure: "REFUSED" }],
    [{ content: null, refusal: secret }, { failure: "REFUSED" }],
    [{ status: 200, body: { text: secret } }, { failure: "UNREACHABLE" }],
  ])("%j is %j, with no retry and none of the server's words", async (reply, expected) => {
    const error = await modelWith(reply)
      .ask()
      .catch((error) => error);
    expect(error).toMatchObject(expected);
    expect(error.message).not.toMatch(/secret|asthma/);
    expect(server.calls).toHaveLength(1);
  });

  test("a server that hangs times out, or is left when the caller stops", async () => {
    const hang = () => new Promise(() => {});
    await expect(modelWith(hang, { timeoutMs: 20 }).ask()).rejects.toThrow(/did not answer within/);
    const stopping = new AbortController();
    const { ask } = modelWith(() => hang(stopping.abort("stopped")));
    await expect(ask(stopping.signal)).rejects.toBe("stopped");
  });
});

describe("requests", () => {
  test("only the configured host is contacted, even if it redirects", async () => {
    const other = await startScriptedModel(() => good);
    const contacted = new Set();
    const note = ({ request }) => contacted.add(`${request.origin}${request.path}`);
    diagnostics.subscribe("undici:request:create", note);
    await modelWith(good).ask();
    const redirected = modelWith({ status: 307, headers: { location: `${other.baseUrl}/chat/completions` } }).ask();
    await expect(redirected).rejects.toThrow(/Redirects are not followed/);
    diagnostics.unsubscribe("undici:request:create", note);
    await other.close();
    expect([...contacted]).toEqual([`${server.baseUrl}/chat/completions`]);
  });

  test("Azure's dated API gets the deployment, the version and its own header", async () => {
    const baseUrl = server.baseUrl.replace("/v1", "/openai");
    await modelWith(good, { baseUrl, apiKey: "key", azureApiVersion: "2024-10-21" }).ask();
    expect(server.calls).toMatchObject([
      { url: "/openai/deployments/scripted/chat/completions?api-version=2024-10-21", headers: { "api-key": "key" } },
    ]);
  });

  test("each task has its own model and prompt, and the user's parameters win", async () => {
    const { model, ask } = modelWith(good, {
      tasks: { extraction: { name: "large", prompt: "Mine.", instructions: "More." } },
      parameters: { reasoning_effort: "low", temperature: null },
    });
    await ask();
    await model.write({ task: "threadSummary", prompt: "Sum up.", input: "Text." }, new AbortController().signal);
    expect(server.calls).toMatchObject([
      { system: "Mine.\n\nTypes.\n\nMore.", body: { model: "large", reasoning_effort: "low" } },
      { system: "Sum up.", body: { model: "scripted" } },
    ]);
    expect(server.calls[0].body).not.toHaveProperty("temperature");
  });
});
