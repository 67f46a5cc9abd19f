import { badInput, Engine, type EngineOptions, Migrations, quoted, type Store } from "@erstwhile/core";
import { BUILT_IN, defaultOntology, type Ontology } from "@erstwhile/ontology";
import { chooseOntology } from "./choose-ontology.ts";
import { openStore, type StoreFlags } from "./open-store.ts";
import { checkGroups } from "./stored-groups.ts";

export interface GroupFlags extends StoreFlags {
  readonly group: string;
  readonly ontology?: string;
}

type EngineFlags = Omit<GroupFlags, "group"> & { readonly group?: string };

/** An engine for a command, beside any server. By default it has no model and no embedder: that work is the server's. */
export async function withEngine(
  flags: EngineFlags,
  work: (engine: Engine) => Promise<void>,
  settings: Pick<EngineOptions, "model" | "queue" | "search"> = {},
): Promise<void> {
  const ontology = await chooseOntology(flags.ontology);
  const store = await openStore(flags);
  try {
    await checkOntology(store, ontology, flags);
    const engine = await Engine.open({ store, ontology, ...settings });
    await work(engine).finally((): Promise<void> => engine.close());
  } finally {
    await store.close();
  }
}

/** A data folder is one application's, so a new group with another ontology would keep its server from starting. */
async function checkOntology(store: Store, ontology: Ontology, flags: EngineFlags): Promise<void> {
  const inFolder = flags.store === "sqlite";
  const groups = await store.groups();
  const named = flags.group === undefined ? [] : [flags.group];
  const isNew = !named.some((group) => groups.includes(group));
  if (ontology !== defaultOntology) return inFolder && isNew ? checkGroups(store, ontology, flags) : undefined;
  const fits = await new Migrations(store, ontology).survey(inFolder && isNew ? groups : named);
  const other = fits.find(({ source }) => source !== null && source !== BUILT_IN);
  if (other) throw badInput(`The group ${quoted(other.group)} has its own ontology. Add --ontology ${other.source}`);
}
