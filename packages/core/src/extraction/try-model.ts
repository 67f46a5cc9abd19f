import { defineOntology, type Ontology } from "@erstwhile/ontology";
import { badInput } from "../errors.ts";
import { ChatModel } from "../models/chat-model.ts";
import { MODEL_TASKS, type ModelOptions } from "../models/model-options.ts";
import { readAlone } from "./read-alone.ts";

const SENTENCE = "Ines Varga works at Northlight.";

export interface Trial {
  /** The model's name and host. */
  readonly subject: string;
  /** Gives what was found, or rejects with an ErstwhileError that says what to fix. */
  run(): Promise<string>;
}

/** One call to each model that is configured. The one that extracts must find the fact in a plain sentence. */
export function tryModel(options: ModelOptions): Trial[] {
  const model = new ChatModel(options);
  const tasks = MODEL_TASKS.filter((task, position) =>
    MODEL_TASKS.slice(0, position).every((earlier) => model.nameFor(earlier) !== model.nameFor(task)),
  );
  return tasks.map((task) => ({
    subject: `${model.nameFor(task)} at ${model.host}`,
    async run(): Promise<string> {
      if (task === "extraction") return tryExtraction(model);
      await model.write({ task, prompt: "Repeat the text.", input: SENTENCE }, new AbortController().signal);
      return "answers";
    },
  }));
}

async function tryExtraction(model: ChatModel): Promise<string> {
  const ontology: Ontology = defineOntology({
    entities: { Person: {}, Organization: {} },
    relations: { WORKS_AT: { from: ["Person"], to: ["Organization"] } },
  });
  const { told, setAside, usage } = await readAlone(SENTENCE, ontology, model);
  if (told.facts.length === 0) {
    const why = setAside[0] ? ` ${setAside[0].reason}` : "";
    throw badInput(`It answers, but gave no usable fact for "${SENTENCE}"${why} Use a more capable model.`);
  }
  const { format } = model.dialectFor("extraction");
  const held =
    format === "json_schema" ? "" : "; the server refuses json_schema, so replies are not held to the schema";
  return `extracted a test sentence (${usage.inputTokens} tokens in, ${usage.outputTokens} out)${held}`;
}
