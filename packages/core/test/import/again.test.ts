import { expect, test } from "vitest";
import { engine, Importer, store, workbook } from "./importer.ts";

const csv = (...rows: string[]) => ["subject,object,valid_from", ...rows].join("\n");
const JOBS = { set: { relation: "WORKS_AT" } };
const stated = async (importer: Importer) =>
  new Set((await importer.episodes()).map((each) => each.referenceTime)).size;
const marks = async ({ group }: Importer) =>
  (await store.read(group).count("importMarks", [{ index: "key", where: {} }]))[0];

test("an import that was cut short resumes, at one reference time, also from two runs at once", async () => {
  const importer = new Importer();
  importer.rowsPerCommit = 10;
  const file = csv(...Array.from({ length: 24 }, (_, n) => (n % 2 === 0 ? `Person ${n},Acme,` : ",,x")));
  for await (const { added } of importer.start("jobs.csv", file, JOBS)) if (added > 0) break;
  expect(await importer.run("jobs.csv", file, { ...JOBS, dryRun: true })).toMatchObject({
    added: 7,
    skipped: 5,
    rejected: 12,
  });
  expect(await marks(importer)).toBe(5);

  const [one, two] = await Promise.all([importer.run("jobs.csv", file, JOBS), importer.run("jobs.csv", file, JOBS)]);
  expect(one.added + two.added).toBe(7);
  expect(await stated(importer)).toBe(1);
  const found = await importer.episodes({ metadata: { import: { eq: one.import.id } } });
  expect(found.flatMap(({ content }) => content.split("\n"))).toHaveLength(12);
  expect(new Set(found.map(({ sourceDescription }) => sourceDescription))).toEqual(
    new Set([one.import.sourceDescription]),
  );
});

test("fixed rows join the import, from the file or from its rejects", async () => {
  const importer = new Importer();
  const first = await importer.run("jobs.csv", csv("Ada,Acme,", "=Bo,Acme,soon", "Cy,Acme,later"), JOBS);
  const rejects = await importer.run(first.rejectsFile.name, first.text.replace(",soon", ",2020"), JOBS);
  expect(rejects).toMatchObject({ added: 1, rejected: 1, import: { id: first.import.id } });
  expect(rejects.rejectsFile.name).toBe("jobs.rejects.rejects.csv");
  expect(rejects.text).toMatch(/^\uFEFFrejected_line,rejected_reason,subject,/);
  const fixed = await importer.run("jobs.csv", csv("Cy,Acme,2021", "Ada,Acme,", "=Bo,Acme,2020"), JOBS);
  expect(fixed).toMatchObject({ added: 1, skipped: 2, import: { id: first.import.id, continued: true } });
  expect(await stated(importer)).toBe(1);
});

test("a changed file is a new edition, whose rows are stated later", async () => {
  const importer = new Importer();
  for (const employer of ["Acme", "Globex", "Acme"]) {
    const report = await importer.run(
      "jobs.csv",
      csv("Bo,Acme,2020", "Bo,Acme,2020", `Ada,${employer},`, ",,bad"),
      JOBS,
    );
    expect(report).toMatchObject({ added: 2, skipped: 1, import: { continued: false } });
    expect(await importer.rows({ validity: "valid" })).toEqual([
      expect.stringMatching(`^Ada,Person,WORKS_AT,${employer},.*,true,false$`),
      "Bo,Person,WORKS_AT,Acme,Company,2020,false,false",
    ]);
  }
});

test("what was retracted can be imported again, and an erasure leaves no digest", async () => {
  const importer = new Importer();
  const { group } = importer;
  const file = csv("Ada,Acme,2020", "Bo,Globex,2020");
  await importer.run("jobs.csv", file, JOBS);
  await engine.retractEpisode({ group, id: (await importer.episodes())[0].id });
  expect(await importer.run("jobs.csv", file, JOBS)).toMatchObject({ added: 2 });
  const [{ nodes }] = await engine.graph.entities([{ view: await engine.graph.view({ group }) }]);
  await engine.forgetting.eraseEntity({ group, id: nodes.find(({ name }) => name === "Ada").id });
  expect(await marks(importer)).toBe(0);
});

test("each sheet of a workbook is an import of its own", async () => {
  const importer = new Importer();
  const sheetOf = (name: string) => [
    ["type", "name"],
    ["Person", name],
  ];
  const book = workbook({ One: sheetOf("Ada"), Two: sheetOf("Bo") });
  const added = [];
  for (const sheet of ["One", "Two", "One"]) added.push((await importer.run("book.xlsx", book, { sheet })).added);
  expect(added).toEqual([1, 1, 0]);
});
