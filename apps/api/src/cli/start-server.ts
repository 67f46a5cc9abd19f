import { Engine } from "@erstwhile/core";
import type { KeyFlags } from "../access/key-file.ts";
import { openGate } from "../access/open-gate.ts";
import { fillDemo } from "../demo/fill-demo.ts";
import { story } from "../demo/story/index.ts";
import { buildSchema } from "../graphql/index.ts";
import { createApp } from "../http/create-app.ts";
import { type Address, listen, type RunningServer } from "../http/listen.ts";
import { chooseOntology } from "./choose-ontology.ts";
import { modelFromEnvironment } from "./model-from-environment.ts";
import { openStore, type StoreFlags } from "./open-store.ts";
import { type QueueFlags, queueSettingsOf } from "./queue-flags.ts";
import { type SearchFlags, searchSettingsOf } from "./search-flags.ts";
import { checkGroups } from "./stored-groups.ts";

export interface ServerOptions extends Address, KeyFlags, StoreFlags, QueueFlags, SearchFlags {
  readonly ontology?: string;
}

/** The port opens last, so whatever answers on it is ready. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const gate = await openGate(options, process.env);
  const ontology = await chooseOntology(options.ontology);
  const schema = buildSchema(ontology);
  const store = await openStore(options);
  await checkGroups(store, ontology, options).catch(async (error: unknown): Promise<never> => {
    await store.close();
    throw error;
  });
  if (options.ontology === undefined) await fillDemo(store, story);

  const engine = await Engine.open({
    store,
    ontology,
    model: modelFromEnvironment(process.env),
    queue: queueSettingsOf(options, process.env),
    search: searchSettingsOf(options, process.env),
  });
  const app = createApp({ engine, store, schema, gate });
  app.addHook("onClose", async (): Promise<void> => {
    await engine.close();
    await store.close();
  });
  return listen(app, options);
}
