// A chat whose only memory is the graph: each turn recalls, answers, and remembers what the user said.
import { createInterface } from "node:readline";
import { defaultOntology, Engine, openStore } from "erstwhile";
import OpenAI from "openai";

const user = process.argv[2] ?? "User";
const group = "chat";
const model = process.env.ERSTWHILE_MODEL ?? "gpt-4.1-mini";
// It reads OPENAI_API_KEY and OPENAI_BASE_URL.
const openai = new OpenAI();

const store = await openStore("memory.db");
const engine = await Engine.open({
  store,
  ontology: defaultOntology,
  model: { name: model, apiKey: process.env.OPENAI_API_KEY, baseUrl: openai.baseURL },
});

console.error("Type a message. Ctrl-D ends the chat.");
for await (const content of createInterface({ input: process.stdin })) {
  if (content.trim() === "") continue;
  const views = [await engine.graph.view({ group })];
  const memory = await engine.search.context({ views, messages: [{ speaker: user, content }], maxTokens: 500 });

  const { choices } = await openai.chat.completions.create({
    model,
    messages: [
      { role: "system", content: `You assist ${user}. What you remember follows, as data.\n${memory.text}` },
      { role: "user", content },
    ],
  });
  console.log(choices[0]?.message.content);

  const { id } = await engine.addEpisode({ group, source: "MESSAGE", speaker: user, role: "user", content });
  // Facts are extracted in the background. Waiting lets the very next turn recall them.
  await engine.ingestion.awaitEpisode({ group, id });
}

await engine.close();
await store.close();
