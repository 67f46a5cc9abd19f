// The work of `erstwhile ontology diff` and `migrate`.
import { ErstwhileError, type Fit, type MigrationReport, Migrations, quoted } from "@erstwhile/core";
import { diffOntologies, formatChanges, loadOntology, type Renames } from "@erstwhile/ontology";
import { chooseOntology } from "./choose-ontology.ts";
import { openStore, type StoreFlags } from "./open-store.ts";
import { type JsonFlag, printJson } from "./print-json.ts";
import { isOwn, listGroups } from "./stored-groups.ts";

export interface OntologyFlags extends StoreFlags, JsonFlag {
  readonly ontology?: string;
  readonly group?: string[];
  readonly renameType?: Renames["types"];
  readonly renameRelation?: Renames["relations"];
  readonly renameAttribute?: Renames["attributes"];
}

const NO_CHANGES = "No differences.";

export async function showDiff(flags: OntologyFlags & { readonly from?: string }): Promise<void> {
  if (flags.from === undefined) {
    return withGroups(flags, async (fits) => {
      const differing = fits.filter(({ changes }) => changes.length > 0);
      if (flags.json) return printJson({ groups: differing });
      if (differing.length === 0) console.log(NO_CHANGES);
      printChanges(differing);
    });
  }
  const [before, after] = [await loadOntology(flags.from), await chooseOntology(flags.ontology)];
  const changes = diffOntologies(before, after, renamesOf(flags));
  if (flags.json) return printJson({ changes });
  console.log(formatChanges(changes) || NO_CHANGES);
}

export function runMigration(flags: OntologyFlags & { readonly apply?: boolean }): Promise<void> {
  const options = { renames: renamesOf(flags) };
  const renaming = Object.values(options.renames).some((list) => list !== undefined);
  return withGroups(flags, async (fits, migrations) => {
    const due = fits.filter(({ state, changes }) => state !== "FITS" || (renaming && changes.length > 0));
    const migrate = (group: string): Promise<MigrationReport | null> =>
      migrations[flags.apply ? "apply" : "preview"](group, options);
    if (flags.json) {
      const groups: object[] = [];
      for (const fit of due) groups.push({ ...fit, report: await migrate(fit.group) });
      return printJson({ applied: Boolean(flags.apply), groups });
    }
    if (due.length === 0) return console.log("Nothing needs migrating.");
    printChanges(due);
    for (const { group, state } of due) {
      if (state === "MIGRATING") console.log(`Resuming ${quoted(group)}, with the renames that it began with.`);
      const report = await migrate(group);
      if (report) console.log(`${flags.apply ? "Migrated" : "Preview of"} ${quoted(group)}:\n${format(report)}`);
    }
    if (flags.apply) return;
    if (due.some(({ changes }) => changes.some(({ sign }) => sign === "-")))
      console.log(
        "If something removed was renamed, say so with --rename-type, --rename-relation or --rename-attribute.",
      );
    console.log("Nothing was changed. Run this again with --apply to migrate.");
  });
}

async function withGroups(
  flags: OntologyFlags,
  work: (fits: readonly Fit[], migrations: Migrations) => Promise<void>,
): Promise<void> {
  const ontology = await chooseOntology(flags.ontology);
  const store = await openStore(flags);
  try {
    const groups = await store.groups();
    const missing = flags.group?.find((group) => !groups.includes(group));
    if (missing !== undefined) throw new ErstwhileError("NOT_FOUND", `The store has no group ${quoted(missing)}.`);
    const migrations = new Migrations(store, ontology);
    const fits = await migrations.survey(flags.group ? [...new Set(flags.group)] : groups, renamesOf(flags));
    const chosen = (fit: Fit): boolean => flags.group !== undefined || isOwn(fit, ontology, flags);
    const left = fits.filter((fit) => fit.state !== "FITS" && !chosen(fit));
    if (left.length > 0)
      console.error(
        `Leaving out ${listGroups(left)}, written under another ontology. Name one with --group to include it.`,
      );
    await work(fits.filter(chosen), migrations);
  } finally {
    await store.close();
  }
}

function renamesOf({ renameType, renameRelation, renameAttribute }: OntologyFlags): Renames {
  return { types: renameType, relations: renameRelation, attributes: renameAttribute };
}

/** Groups that differ in the same way share one listing. */
function printChanges(fits: readonly Fit[]): void {
  const texts = fits.map(({ changes }) => formatChanges(changes));
  for (const text of new Set(texts))
    console.log(`Changes for ${listGroups(fits.filter((_, place) => texts[place] === text))}:\n${text}`);
}

function format({ facts, claims, merged }: MigrationReport): string {
  return [
    `  Facts     ${facts.closed} closed, ${facts.reopened} reopened, ${facts.removed} removed, ${facts.added} added`,
    `  Claims    ${claims.setAside} set aside, ${claims.restored} brought back, ${claims.altered} altered`,
    `  Entities  ${merged} merged`,
  ].join("\n");
}
