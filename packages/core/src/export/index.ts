import { z } from "zod";
import type { Engine } from "../engine.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import { momentOf } from "../ingest/told.ts";
import { BEGINNING } from "../time/moment.ts";
import { graphml } from "./graphml.ts";
import { type ExportTable, entityTable, factTable } from "./tables.ts";

const requestSchema = z.strictObject({
  group: z.string().default("default"),
  format: z.enum(["csv", "graphml"]),
  /** CSV holds one table, and GraphML both. */
  table: z.enum(["facts", "entities"]).optional(),
  asOf: z.string().optional(),
  knownAt: z.string().optional(),
  validity: z.enum(["valid", "ended", "upcoming", "all"]).default("valid"),
});

export interface GraphExport {
  readonly fileName: string;
  readonly mediaType: string;
  readonly text: AsyncIterable<string>;
}

/** The graph as it stood on both clocks, read a page at a time from one snapshot. The engine may be a guarded one. */
export async function exportGraph(engine: Engine, request: unknown): Promise<GraphExport> {
  const { data, error } = requestSchema.safeParse(request);
  if (!data) throw badInput(error.issues.map(({ path, message }) => `${[...path, message].join(": ")}.`).join(" "));
  const { group, format, table = "facts", validity } = data;
  if (format === "graphml" && data.table) throw badInput("GraphML has both entities and facts, so choose no table.");
  const clocks = { asOf: momentOf(data.asOf, "asOf")?.at, knownAt: momentOf(data.knownAt, "knownAt")?.at };
  const latest = await engine.graph.view({ group });
  if (latest.knownAt === BEGINNING) throw new ErstwhileError("NOT_FOUND", `There is no group ${quoted(group)}.`);

  const view = latest.at(clocks);
  const entities = entityTable(engine, view);
  const facts = factTable(engine, view, validity.toUpperCase() as Uppercase<typeof validity>);
  const stem = group.replace(/[^\w-]+/g, "_");
  return format === "graphml"
    ? { fileName: `${stem}.graphml`, mediaType: "application/graphml+xml", text: graphml(entities, facts, view) }
    : { fileName: `${stem}-${table}.csv`, mediaType: "text/csv", text: csv(table === "facts" ? facts : entities) };
}

async function* csv(table: ExportTable): AsyncGenerator<string> {
  const { BOM, csvLines } = await import("../import/spreadsheet-text.ts");
  yield BOM + csvLines([table.columns.map(({ name }) => name)]);
  for await (const rows of table.pages()) yield csvLines(rows);
}
