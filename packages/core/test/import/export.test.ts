import { expect, test } from "vitest";
import { formatMoment } from "../../src/index.ts";
import { Importer } from "./importer.ts";

const HEADER = "subject,relation,object,valid_from,valid_to,role\n";

test("exports honour both clocks", async () => {
  const importer = new Importer();
  await importer.run("first.csv", `${HEADER}Ada,WORKS_AT,Acme,2019,,`);
  const knownAt = formatMoment((await importer.episodes())[0].recordedAt);
  await importer.run("second.csv", `${HEADER}Ada,WORKS_AT,Globex,2022-03,,`);
  const valid = (clocks) => importer.rows({ validity: "valid", ...clocks });
  expect(await valid({})).toEqual(["Ada,Person,WORKS_AT,Globex,Company,2022-03,false,false"]);
  expect(await valid({ asOf: "2020" })).toEqual(["Ada,Person,WORKS_AT,Acme,Company,2019,2022-03,false,false"]);
  expect(await valid({ knownAt })).toEqual(["Ada,Person,WORKS_AT,Acme,Company,2019,false,false"]);
  const graphml = await importer.export({ format: "graphml", knownAt });
  expect(graphml.match(/<node |<edge /g)).toEqual(["<node ", "<node ", "<edge "]);
  expect(graphml).not.toContain("Globex");
  await expect(new Importer().export({ format: "csv" })).rejects.toThrow("There is no group");
});

test("text stays text, and a CSV export imports as the same facts", async () => {
  const importer = new Importer();
  const role = "@SUM(1)\n<b> & \u0007";
  const record = {
    subject: "=cmd()",
    relation: "WORKS_AT",
    object: "'+Acme",
    validFrom: "2019-06",
    validTo: "2019",
    role,
  };
  await importer.run("a.jsonl", JSON.stringify(record));
  const csv = await importer.export({ format: "csv", validity: "all" });
  for (const cell of [`"'=cmd()"`, `"''+Acme"`, `"'${role}"`]) expect(csv).toContain(cell);
  expect(await importer.export({ format: "graphml", validity: "all" })).toContain("@SUM(1)\n&#60;b&#62; &#38; \uFFFD<");

  const copy = new Importer();
  expect(await copy.run("export.csv", csv)).toMatchObject({ added: 1, ignored: [] });
  expect(await copy.rows()).toEqual(await importer.rows());
});
