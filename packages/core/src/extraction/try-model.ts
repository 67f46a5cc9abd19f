import { defineOntology, type Ontology } from "@erstwhile/ontology";
import { badInput } from "../errors.ts";
import { ChatModel } from "../models/chat-model.ts";
import { MODEL_TASKS, type ModelOptions } from "../models/model-options.ts";
import { readAlone } from "./read-alone.ts";

const SENTENCE = "Ines Varga works at Northlight.";

/**
 * Calls each model that is configured, and gives a line about them, or an error that says what to fix. The one that
 * extracts must find the fact in a plain sentence.
 */
export async function tryModel(options: ModelOptions): Promise<string> {
  const model = new ChatModel(options);
  const lines = new Map([[model.nameFor("extraction"), await tryExtraction(model)]]);
  for (const task of MODEL_TASKS) {
    if (lines.has(model.nameFor(task))) continue;
    await model.write({ task, prompt: "Repeat the text.", input: SENTENCE }, new AbortController().signal);
    lines.set(model.nameFor(task), "answered");
  }
  return [...lines].map(([name, line]) => `${name} at ${model.host} ${line}`).join("; ");
}

async function tryExtraction(model: ChatModel): Promise<string> {
  const ontology: Ontology = defineOntology({
    entities: { Person: {}, Organization: {} },
    relations: { WORKS_AT: { from: ["Person"], to: ["Organization"] } },
  });
  const { told, setAside, usage } = await readAlone(SENTENCE, ontology, model);
  if (told.facts.length === 0) {
    const why = setAside[0] ? ` ${setAside[0].reason}` : "";
    throw badInput(
      `${model.nameFor("extraction")} answers, but gave no usable fact for "${SENTENCE}"${why} Use a more capable model.`,
    );
  }
  const { format } = model.dialectFor("extraction");
  const held = format === "json_schema" ? "" : ", without json_schema, which the server refuses";
  return `extracted a test sentence (${usage.inputTokens} tokens in, ${usage.outputTokens} out)${held}`;
}
