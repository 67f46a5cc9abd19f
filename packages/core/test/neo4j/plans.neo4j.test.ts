// What the everyday reads cost the server, counted by PROFILE in database hits.
import { expect, test, vi } from "vitest";
import { neo4jOf } from "../../src/store/open-store.ts";
import { person, store, works, world } from "../graph/world.ts";

const { driver, cypher } = neo4jOf(store);
const STAFF = 1500;

async function company(size) {
  const made = world();
  const start = (n) => new Date(Date.UTC(2000, 0, 1 + n)).toISOString().slice(0, 10);
  for (let first = 0; first < size; first += 500) {
    const numbers = Array.from({ length: Math.min(500, size) }, (_, n) => first + n);
    await made.tell(
      "2020",
      numbers.map((n) => works(`Worker ${n}`, "Hub", start(n))),
      [person("Worker 1", { age: 30 })],
    );
  }
  return { ...made, hub: await made.entity("Hub"), worker: await made.entity("Worker 1") };
}
const [large, small] = [await company(STAFF), await company(40)];

/** Runs the statements that `read` sends once more, under PROFILE. */
async function profile(read) {
  const sent = [];
  const open = driver.session.bind(driver);
  const spy = vi.spyOn(driver, "session").mockImplementation((options) => {
    const session = open(options);
    const run = session.run.bind(session);
    session.run = (...statement) => {
      sent.push(statement);
      return run(...statement);
    };
    return session;
  });
  await read().finally(() => spy.mockRestore());
  const flatten = (step) => [step, ...step.children.flatMap(flatten)];
  const steps = [];
  for (const [text, parameters] of sent) {
    steps.push(...flatten((await cypher(`PROFILE ${text}`, parameters)).summary.profile));
  }
  return { operators: steps.map((step) => step.operatorType), hits: steps.reduce((sum, step) => sum + step.dbHits, 0) };
}

const first = 10;
const reads = {
  "an entity": ({ read, hub }) => read("entitiesById", { id: hub.id }),
  "an entity by name": ({ read }) => read("entities", { where: { name: { eq: "Hub" } } }),
  "an entity's attributes": ({ read, worker }) => read("attributes", { entity: worker }),
  "a page of entities": ({ read }) => read("entities", { first }),
  "a page of one type": ({ read }) => read("entities", { first, where: { type: { eq: "Person" } } }),
  "a page of facts": ({ read }) => read("facts", { first }),
  "a page of a hub's facts": ({ read, hub }) => read("facts", { first, where: { entity: hub.id } }),
  "a hub's earliest facts of one relation": ({ read, hub }) =>
    read("facts", { first, where: { object: hub.id, relation: { eq: "WORKS_AT" } }, sort: { by: "validFrom" } }),
  "a hub's facts in the past": ({ read, hub }) => read("facts", { first, where: { entity: hub.id }, asOf: "2000-02" }),
  "a hub's second page": async ({ read, hub }) => {
    const request = { first, where: { entity: hub.id } };
    return read("facts", { ...request, after: (await read("facts", request)).cursor(first - 1) });
  },
  "a neighborhood": ({ read, worker }) => read("neighborhoods", { id: worker.id, depth: 2, first }),
};

test.each(Object.entries(reads))("%s costs the same in a large group as in a small one", async (_, read) => {
  const [inLarge, inSmall] = [await profile(() => read(large)), await profile(() => read(small))];
  expect(inLarge.operators.filter((operator) => /Scan|Expand/.test(operator))).toEqual([]);
  expect(inSmall.hits).toBeGreaterThan(0);
  expect(inLarge.hits).toBeLessThan(STAFF);
  expect(inLarge.hits).toBeLessThan(inSmall.hits * 1.5);
});

test("a page deep in a table starts at its cursor", async () => {
  const [rows] = await store.read(large.group).find("facts", [{ index: "key", where: {} }]);
  const middle = rows.map((row) => row.id).sort()[STAFF / 2];
  const query = { index: "key", where: {}, order: { by: ["id", "recordedFrom"], after: [middle, 0] }, limit: 5 };
  expect((await profile(() => store.read(large.group).find("facts", [query]))).hits).toBeLessThan(200);
});
