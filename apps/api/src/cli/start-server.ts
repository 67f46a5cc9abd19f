import { Engine } from "@erstwhile/core";
import type { KeyFlags } from "../access/key-file.ts";
import { openGate } from "../access/open-gate.ts";
import { fillDemo } from "../demo/fill-demo.ts";
import { story } from "../demo/story/index.ts";
import { buildSchema } from "../graphql/index.ts";
import { createApp } from "../http/create-app.ts";
import { type Address, listen, type RunningServer } from "../http/listen.ts";
import { createLog } from "../observe/log.ts";
import { chooseOntology } from "./choose-ontology.ts";
import { lockFolder } from "./lock-folder.ts";
import { modelFromEnvironment } from "./model-from-environment.ts";
import { openStore, type StoreFlags } from "./open-store.ts";
import type { OperationFlags } from "./operation-flags.ts";
import { type QueueFlags, queueSettingsOf } from "./queue-flags.ts";
import { type SearchFlags, searchSettingsOf } from "./search-flags.ts";
import { checkGroups } from "./stored-groups.ts";

export interface ServerOptions extends Address, KeyFlags, StoreFlags, QueueFlags, SearchFlags, OperationFlags {
  readonly ontology?: string;
}

/** The port opens last, so whatever answers on it is ready. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const gate = await openGate(options, process.env);
  const ontology = await chooseOntology(options.ontology);
  const schema = buildSchema(ontology);
  const log = createLog(options.logLevel);
  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const each of closers.splice(0).reverse()) await each();
  };
  try {
    const store = await openStore(options);
    closers.push(() => store.close());
    // Servers on Neo4j may share a folder, which then holds only keys and models.
    if (options.store === "sqlite") closers.unshift(lockFolder(options.data));
    await checkGroups(store, ontology, options);
    if (options.ontology === undefined) await fillDemo(store, story);

    const engine = await Engine.open({
      store,
      ontology,
      model: modelFromEnvironment(process.env),
      queue: queueSettingsOf(options),
      search: searchSettingsOf(options, process.env),
      onError: (error) => log.error({ err: error }, "background work failed"),
    });
    closers.push(() => engine.close());
    const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT } = process.env;
    const traced = OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
    const tracer = traced ? (await import("../observe/traces.ts")).openTracer(log) : undefined;
    const { limit: limits, preloadAnalytics } = options;
    const app = createApp({ engine, store, schema, gate, log, tracer, limits, preloadAnalytics });
    app.addHook("onClose", close);
    return await listen(app, options);
  } catch (error) {
    await close();
    throw error;
  }
}
