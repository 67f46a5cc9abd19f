// Which stored groups an ontology answers for.
import { ErstwhileError, type Fit, Migrations, quoted, refusalOf, type Store } from "@erstwhile/core";
import { BUILT_IN, type Ontology, sourceOf } from "@erstwhile/ontology";
import pluralize from "pluralize";
import { DEMO_GROUP } from "../demo/scene.ts";
import type { StoreFlags } from "./open-store.ts";

/**
 * A data folder is one application's, apart from the demo. A Neo4j database may be shared, so there a group belongs
 * only to the file that it was written under.
 */
export function isOwn({ group, source }: Fit, ontology: Ontology, { store }: StoreFlags): boolean {
  if (source === sourceOf(ontology)) return true;
  return store === "sqlite" && !(group === DEMO_GROUP && source === BUILT_IN);
}

/** Stops a start whose ontology conflicts with a group of its own. The engine refuses any other, request by request. */
export async function checkGroups(store: Store, ontology: Ontology, flags: StoreFlags): Promise<void> {
  const fits = await new Migrations(store, ontology).survey(await store.groups());
  const misfits = fits.filter(({ state }) => state !== "FITS");
  const [first, ...others] = misfits.filter((fit) => isOwn(fit, ontology, flags));
  if (first) {
    const { code, message } = refusalOf(first);
    const rest = `\nThe same goes for ${listGroups(others)}. Leave out --group to migrate them all.`;
    throw new ErstwhileError(code, others.length > 0 ? message + rest : message);
  }
  if (misfits.length > 0) console.error(`Not serving ${listGroups(misfits)}, written under another ontology.`);
}

export function listGroups(fits: readonly Fit[]): string {
  const names = fits.slice(0, 3).map(({ group }) => quoted(group));
  return `${pluralize("group", fits.length, true)} (${names.join(", ")}${fits.length > names.length ? ", …" : ""})`;
}
