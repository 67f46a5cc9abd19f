import { badInput, Engine, Migrations, quoted, type Store } from "@erstwhile/core";
import { BUILT_IN, defaultOntology, type Ontology } from "@erstwhile/ontology";
import { chooseOntology } from "./choose-ontology.ts";
import { openStore, type StoreFlags } from "./open-store.ts";
import { checkGroups } from "./stored-groups.ts";

export interface GroupFlags extends StoreFlags {
  readonly group: string;
  readonly ontology?: string;
}

/** An engine for a command that works on one group. It has no model and no embedder: that work is the server's. */
export async function withEngine(flags: GroupFlags, work: (engine: Engine) => Promise<void>): Promise<void> {
  const ontology = await chooseOntology(flags.ontology);
  const store = await openStore(flags);
  try {
    await checkOntology(store, ontology, flags);
    const engine = await Engine.open({ store, ontology });
    await work(engine).finally((): Promise<void> => engine.close());
  } finally {
    await store.close();
  }
}

/** A data folder is one application's, so a new group with another ontology would keep its server from starting. */
async function checkOntology(store: Store, ontology: Ontology, flags: GroupFlags): Promise<void> {
  const inFolder = flags.store === "sqlite";
  const groups = await store.groups();
  const isNew = !groups.includes(flags.group);
  if (ontology !== defaultOntology) return inFolder && isNew ? checkGroups(store, ontology, flags) : undefined;
  const fits = await new Migrations(store, ontology).survey(inFolder && isNew ? groups : [flags.group]);
  const other = fits.find(({ source }) => source !== null && source !== BUILT_IN);
  if (other) throw badInput(`The group ${quoted(other.group)} has its own ontology. Add --ontology ${other.source}`);
}
