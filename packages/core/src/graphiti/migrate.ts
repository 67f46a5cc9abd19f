import type { Ontology } from "@erstwhile/ontology";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Store } from "../store/store.ts";
import { checkFacts } from "./check.ts";
import { Destination } from "./destination.ts";
import { type Items, itemsOf } from "./items.ts";
import type { Outline } from "./outline.ts";
import { pageFrom } from "./page.ts";
import { planOf } from "./plan.ts";
import { type Counts, Findings, type GraphitiReport } from "./report.ts";
import { GraphitiSource, type SourceOptions } from "./source.ts";

export interface GraphitiMigration {
  readonly from: SourceOptions;
  readonly store: Store;
  readonly ontology: Ontology;
  /** Graphiti's group ids. By default, all. */
  readonly groups?: readonly string[];
  /** Another name for the one group that is migrated. */
  readonly into?: string;
}

export interface GraphitiProgress extends GraphitiReport {
  readonly graphitiGroup: string;
  readonly group: string;
  /** UNCHANGED: an earlier run finished it, and the report is that run's. */
  readonly state: "RUNNING" | "DONE" | "UNCHANGED";
  /** The share of the steps that are done, from 0 to 1. */
  readonly share: number;
}

export async function* migrate(migration: GraphitiMigration): AsyncGenerator<GraphitiProgress> {
  const source = new GraphitiSource(migration.from);
  try {
    const destinations = namesOf(await source.groups(), migration).map(
      ([from, group]) => [from, new Destination(group, migration)] as const,
    );
    for (const [, destination] of destinations) await destination.progress();
    for (const [from, destination] of destinations) yield* migrateGroup(from, source, destination);
  } finally {
    await source.close();
  }
}

function namesOf(all: readonly string[], { groups, into, from }: GraphitiMigration): [string, string][] {
  const missing = groups?.find((group) => !all.includes(group));
  if (all.length === 0 || missing !== undefined) {
    const what = missing === undefined ? "no Graphiti data" : `no Graphiti group ${quoted(missing)}`;
    throw new ErstwhileError("NOT_FOUND", `The database at ${from.url} has ${what}.`);
  }
  const chosen = [...new Set(groups ?? all)];
  if (into !== undefined && chosen.length > 1) throw badInput("--into takes one group. Choose it with --group.");
  if (chosen.includes("") && chosen.includes("default")) {
    throw badInput(
      `Graphiti's groups "" and "default" would both become "default". Migrate one with --group and --into.`,
    );
  }
  return chosen.map((group) => [group, checkText(into ?? (group || "default"), "group", LONGEST.group)]);
}

async function* migrateGroup(
  graphitiGroup: string,
  source: GraphitiSource,
  destination: Destination,
): AsyncGenerator<GraphitiProgress> {
  const { group, ontology } = destination;
  const outline = await source.outline(graphitiGroup);
  const planned = new Findings();
  const items = itemsOf(outline, graphitiGroup, ontology, planned);
  const plan = planOf(items, ontology);
  const report = { found: countsOf(outline), migrated: countsOf(items), findings: planned.list() };

  let progress = await destination.resume(plan.digest, report);
  const reportAs = (state: GraphitiProgress["state"]): GraphitiProgress => {
    const share = state === "RUNNING" ? progress.done / plan.steps.length : 1;
    return { graphitiGroup, group, state, share, ...progress.report };
  };
  if (progress.finished) return yield reportAs("UNCHANGED");
  while (progress.done < plan.steps.length) {
    progress = await destination.write(await pageFrom(progress.done, plan.steps, source), plan, progress);
    yield reportAs("RUNNING");
  }
  const findings = new Findings(progress.report.findings);
  await checkFacts(items.edges, destination, findings);
  progress = await destination.finish({ ...progress, report: { ...report, findings: findings.list() } });
  yield reportAs("DONE");
}

function countsOf({ entities, edges, episodes, sagas }: Outline | Items): Counts {
  return { entities: entities.length, facts: edges.length, episodes: episodes.length, sagas: sagas.length };
}
