import { access, constants, stat } from "node:fs/promises";
import { basename, parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { badInput } from "../errors.ts";
import { checkText, LONGEST, within } from "../ingest/text.ts";
import { momentOf } from "../ingest/told.ts";
import type { Parts } from "../parts.ts";
import { batchesOf, type Pass } from "./batches.ts";
import { Cells } from "./cells.ts";
import { Columns } from "./columns.ts";
import { readDate, zonedText } from "./dates.ts";
import { Edition } from "./edition.ts";
import { type AddEpisodes, episodeSink } from "./episode-sink.ts";
import { checkOptions } from "./options.ts";
import type { Row, Source } from "./read/row.ts";
import { openSource } from "./read/source.ts";
import { isRejectsFile, rejectsName, rejectsText } from "./rejects.ts";
import type { ImportReport, ImportRequest } from "./report.ts";
import { typedSink } from "./typed-sink.ts";
import { Vocabulary } from "./vocabulary.ts";

export async function* runImport(
  request: ImportRequest,
  parts: Parts,
  addEpisodes: AddEpisodes,
): AsyncGenerator<ImportReport> {
  const { group, path } = request;
  const { ontology } = parts;
  const options = checkOptions(request.options ?? {});
  const file = checkText(request.file ?? basename(path), "file's name", 255);
  const stated = within(
    () => "--reference-time",
    () => options.referenceTime && readDate(options.referenceTime, options),
  );
  const referenceTime = momentOf(stated, "--reference-time");
  await parts.graph.view({ group: checkText(group, "group", LONGEST.group) });
  await checkReadable(path);

  const columns = new Columns(options, ontology);
  const source = await openSource(path, file, options, columns);
  const { sample, kind } = await firstRow(source, columns);
  const stem = parse(file).name.replace(/(?<=.)(\.rejects)+$/, "");
  const name = checkText(options.name ?? (options.sheet ? `${stem} ${options.sheet}` : stem), "name", LONGEST.name);
  const subject = { group, kind, name, file, referenceTime, dryRun: options.dryRun ?? false };
  const edition = new Edition(subject, parts);
  const reading = {
    ontology,
    source,
    columns,
    kind,
    rowsPerCommit: request.rowsPerCommit,
    cells: new Cells(options, source),
    vocabulary: new Vocabulary(ontology),
  };
  yield* kind === "episodes"
    ? passes({ ...reading, sink: episodeSink(subject, parts, addEpisodes) }, edition, sample)
    : passes({ ...reading, sink: typedSink(subject, parts) }, edition, sample);
}

/** The first pass stores nothing, so a file that is damaged or ambiguous anywhere is refused whole. */
async function* passes<Said>(pass: Pass<Said>, edition: Edition, sample: Row): AsyncGenerator<ImportReport> {
  const { sink, source, kind, vocabulary } = pass;
  const rows = await survey(pass, edition, sample);
  const continued = edition.row !== undefined;
  const fields = [...pass.columns.layout(kind, sample.columns).fields];
  const columns = sample.columns.map((column, at) => ({
    column,
    field: fields.find(([, { index }]) => index === at)?.[0] ?? null,
  }));
  const name = rejectsName(edition.subject, source.shape);
  const counts = { added: 0, skipped: 0, rejected: 0 };
  const report = (done: boolean, rejects: ImportReport["rejects"] = [], text = ""): ImportReport => ({
    kind,
    done,
    rows,
    ...counts,
    import: edition.row
      ? {
          id: edition.row.id,
          referenceTime: zonedText(edition.stated),
          sourceDescription: edition.sourceDescription,
          continued,
        }
      : null,
    columns,
    ignored: [...vocabulary.ignored].map(([column, types]) => ({ column, types: [...types] })),
    undeclared: [...vocabulary.undeclared],
    rejects,
    rejectsFile: { name, text },
  });

  yield report(false);
  for await (const batch of batchesOf(pass)) {
    const { added, rejects: late } = await sink.add(batch.items, edition);
    const rejects = [...batch.rejects, ...late].sort((a, b) => a.row.line - b.row.line);
    const text = rejectsText(rejects, source.shape, counts.rejected === 0);
    counts.added += added;
    counts.skipped += batch.items.length - added - late.length;
    counts.rejected += rejects.length;
    yield report(
      false,
      rejects.map(({ row, reason }) => ({ line: row.line, reason })),
      text,
    );
    await setImmediate();
  }
  if (counts.rejected === 0) await edition.complete();
  yield report(true);
}

/** Counts the rows, and settles whether they belong to an import that has begun. */
async function survey<Said>(pass: Pass<Said>, edition: Edition, sample: Row): Promise<number> {
  const earlier = await edition.earlier();
  const certain = edition.subject.referenceTime !== null || isRejectsFile(sample);
  const comparison = earlier && !certain ? pass.sink.compare(earlier) : undefined;
  let rows = 0;
  for await (const { items, rejects } of batchesOf(pass)) {
    rows += items.length + rejects.length;
    await comparison?.see(items);
    await setImmediate();
  }
  edition.settle(rows, certain || Boolean(earlier && rows <= earlier.rows && (await comparison?.continues())));
  return rows;
}

/** In JSON, the first records may be bad ones, so the kind is that of the first which has its required fields. */
async function firstRow(source: Source, columns: Columns): Promise<{ sample: Row; kind: Pass<never>["kind"] }> {
  let sample: Row | undefined;
  let seen = 0;
  for await (const row of source.rows()) {
    const complete = columns.fit(row.columns).complete;
    if (complete || !sample || (sample.problem && !row.problem)) sample = row;
    if (complete || ++seen === 100) break;
  }
  if (!sample) throw badInput("The file has no rows.");
  if (sample.problem && !columns.fit(sample.columns).complete) throw badInput(`Line ${sample.line}: ${sample.problem}`);
  return { sample, kind: columns.kindOf(sample.columns) };
}

async function checkReadable(path: string): Promise<void> {
  await access(path, constants.R_OK).catch((error: Error): never => {
    throw badInput(`Cannot read the file (${error.message}).`);
  });
  if (!(await stat(path)).isFile())
    throw badInput("It is not a regular file. An import reads it twice, so save it first.");
}
