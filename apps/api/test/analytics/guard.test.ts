import { expect, test } from "vitest";
import { onNeo4j } from "../../../../packages/core/test/stores.ts";
import { Marks } from "../../src/analytics/marks.ts";
import { server } from "./server.ts";

const marks = new Marks();
const mark = `\`${marks.add((_, variable) => `${variable} guarded`)}\``;
const expand = (cypher) => marks.expand(cypher, { variable: () => "fresh" });

test("every pattern gets its guard, whether or not the library named it", () => {
  expect(expand(`MATCH (a:${mark}) WHERE EXISTS { MATCH (a)<-[:${mark}]-(b:${mark}) }`)).toBe(
    "MATCH (a guarded) WHERE EXISTS { MATCH (a)<-[fresh guarded]-(b guarded) }",
  );
});

test.each([
  "MATCH (a) RETURN a",
  "MATCH (a:Entity) RETURN a",
  `MATCH (a:${mark}) MATCH (a)-[r]->(b:${mark}) RETURN b`,
  `MATCH (a:${mark}) MATCH (a)-[r:${mark}]->(b) RETURN b`,
  `MATCH (a:${mark})-[r:${mark}*]->(b:${mark}) RETURN b`,
  `MATCH (a:${mark}), (b) RETURN b`,
  `MATCH (a:${mark}) RETURN [(a)-->(b) | b]`,
  `MATCH (a:${mark}) RETURN COUNT { (b) }`,
  `MATCH (a:${mark}) WHERE EXISTS { (b) } RETURN a`,
  `MATCH (a:${mark}) DETACH DELETE a`,
  "CALL db.labels()",
  "MATCH (a:`#9`) RETURN a",
])("%s is not run", (cypher) => {
  expect(() => expand(cypher)).toThrow(/unknown shape/);
});

test.skipIf(onNeo4j)("on SQLite the path says that it needs Neo4j", async () => {
  const { analytics, close } = await server();
  await expect(analytics("{ people { id } }")).rejects.toThrow(/UNAVAILABLE.*needs Neo4j/);
  await close();
});
