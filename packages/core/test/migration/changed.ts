import { ontologyFromJson, ontologyToJson } from "@erstwhile/ontology";
import { Engine, Migrations } from "../../src/index.ts";
import { ontology, Story } from "../ledger/story.ts";

/** The stories' ontology, once `edit` has changed its JSON form. */
export function changed(edit) {
  const json = ontologyToJson(ontology);
  edit(json);
  return ontologyFromJson(json);
}

export function rename(object, from, to) {
  object[to] = object[from];
  delete object[from];
}

/** The same group, under another ontology. */
export async function reopened({ store, group }, ontology, options = {}) {
  return Object.assign(new Story(), { store, group, engine: await Engine.open({ store, ontology, ...options }) });
}

export function migrate({ store, group }, ontology, options = {}) {
  return new Migrations(store, ontology).apply(group, options);
}
