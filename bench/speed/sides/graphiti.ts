// The real graphiti-core, in a Python process that takes one JSON request a line. See bench/graphiti/peer.py.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { installPython, PYTHON_ENVIRONMENT } from "../../../scripts/python/install.ts";
import type { Reading } from "../../graphiti/answers.ts";
import { startScriptedModel } from "../../graphiti/scripted-model.ts";
import { PRESENT, type Thing } from "../data/data.ts";
import { ONTOLOGY } from "../data/generated.ts";
import { read, TOLD_FROM } from "../data/messages.ts";
import { embed, HITS } from "../data/vectors.ts";
import { CONCURRENCY, type Contender } from "./contender.ts";

const PEER = join(import.meta.dirname, "../../graphiti/peer.py");

function readingOf(content: string): Reading {
  const told = read(content);
  const things = new Map(told.flatMap(({ subject, object }) => [subject, object]).map((one) => [one.name, one]));
  return {
    entities: [...things.values()],
    facts: told.map(({ subject, object, ...fact }) => ({
      ...fact,
      subject: subject.name,
      object: object.name,
      validAt: `${TOLD_FROM}T00:00:00Z`,
    })),
  };
}

export async function startGraphiti(neo4jUri: string, latency = 0): Promise<Contender> {
  const model = await startScriptedModel(readingOf, { latency, embed });
  const env = { PATH: process.env.PATH, ...PYTHON_ENVIRONMENT, SEMAPHORE_LIMIT: `${CONCURRENCY}` };
  // It ends when its input does, so it cannot outlive this process.
  const child = spawn(await installPython(), [PEER, neo4jUri, model.url], { env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function call<Reply>(method: string, request: object): Promise<Reply & { ms: number }> {
    child.stdin.write(`${JSON.stringify({ method, ...request })}\n`);
    const { done, value } = await replies.next();
    if (done) throw new Error(`Graphiti failed in ${method}.`);
    return JSON.parse(value);
  }
  const packed = (text: string): string => Buffer.from(embed(text).buffer).toString("base64");
  const idOf = (group: string, { name }: Thing): string => `${group} ${name}`;
  const written = new Set<string>();
  await call("prepare", { ontology: ONTOLOGY });

  return {
    async write({ group, from, statements }) {
      const nodes = statements
        .flatMap(({ subject, object }) => [subject, object])
        .filter((thing) => !written.has(idOf(group, thing)) && written.add(idOf(group, thing)))
        .map((thing) => ({ ...thing, id: idOf(group, thing), vector: packed(thing.name) }));
      const edges = statements.map((statement, at) => ({
        ...statement,
        id: `${group} ${from + at}`,
        subject: idOf(group, statement.subject),
        object: idOf(group, statement.object),
        vector: packed(statement.sentence),
      }));
      return (await call("write", { group, nodes, edges })).ms;
    },
    settle: async () => {},
    idOf: async (group, thing) => idOf(group, thing),
    search: (question) => call<{ sentences: string[] }>("find", { ...question, asOf: PRESENT, limit: HITS }),
    async tell(group, messages, bulk) {
      const { ms, sentences } = await call<{ sentences: string[] }>("tell", { group, messages, bulk });
      const lost = messages.flatMap(({ content }) => read(content)).find((one) => !sentences.includes(one.sentence));
      if (lost) throw new Error(`Graphiti did not store a scripted fact: ${lost.sentence}`);
      return ms;
    },
    prompts: () => model.calls.map(({ prompt, format }) => `${prompt}\n${format}`),
    async close() {
      child.stdin.end();
      await closed;
      model.close();
    },
  };
}
