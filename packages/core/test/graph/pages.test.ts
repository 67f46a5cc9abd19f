import { expect, test } from "vitest";
import { Graph } from "../../src/graph/graph.ts";
import { graph, likes, ontology, person, store, works, world } from "./world.ts";

const fans = (count, of) => Array.from({ length: count }, (_, n) => likes(`Fan ${n} of ${of}`, of, `${1900 + n}`));

test("a cursor stays on its snapshot", async () => {
  const { tell, read, lines } = world();
  await tell("2020", [works("Ada", "Acme", "2003"), works("Bo", "Acme", "2002"), works("Cy", "Acme", "2001")]);
  const page = await read("facts", { first: 1 });
  await tell("2021", [works("Bo", "Bolt", "2010"), works("Di", "Acme", "2000")]);
  const after = page.cursor(0);
  expect(await lines({ after })).toEqual(["Bo works at Acme", "Cy works at Acme"]);
  const next = await read("facts", { after });
  expect(next.view).toEqual(page.view);
  expect(await next.count()).toBe(3);
});

test("a cursor works only in its own list", async () => {
  const { tell, read } = world();
  await tell("2020", fans(2, "Ada"));
  const after = (await read("facts", { first: 1 })).cursor(0);
  for (const misuse of [
    () => read("facts", { after: "garbage" }),
    () => read("facts", { after: "" }),
    () => read("facts", { after: after.slice(1) }),
    () => read("facts", { after, validity: "ALL" }),
    () => read("facts", { after, sort: { by: "validTo" } }),
    () => read("entities", { after }),
    () => world().read("facts", { after }),
  ]) {
    await expect(misuse()).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
  }
});

test("a page has 50 nodes by default, and at most 500", async () => {
  const { tell, read } = world();
  await tell("2020", fans(60, "Ada"));
  expect(await read("facts")).toMatchObject({ nodes: { length: 50 }, hasNextPage: true });
  expect(await read("facts", { first: 500 })).toMatchObject({ nodes: { length: 60 }, hasNextPage: false });
  await expect(read("facts", { first: 501 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await expect(read("facts", { first: -1 })).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
});

test("names in any script page in one order when probes are merged", async () => {
  const { tell, all } = world();
  const names = ["a", "b", "\uFFFD", "😀", "𠀀"];
  await tell(
    "2020",
    [],
    names.map((name, n) => ({ ...person(name), type: n % 2 ? "Place" : "Person" })),
  );
  const found = await all("entities", { where: { type: { in: ["Person", "Place"] } } }, 1);
  expect(found.map((entity) => entity.name)).toEqual(names);
});

test("a view cannot see past the commit that was latest when it was made", async () => {
  const { tell, group } = world();
  const { recordedAt } = await tell("2020", fans(1, "Ada"));
  const view = await graph.view({ group, knownAt: recordedAt + 1e9 });
  await tell("2020", fans(1, "Bo"));
  const [page] = await graph.facts([{ view: view.at({ knownAt: recordedAt + 1e9 }) }]);
  expect(page).toMatchObject({ view: { knownAt: recordedAt }, nodes: { length: 1 } });
});

test("store calls do not grow with the requests of a batch, nor rows with the size of a hub", async () => {
  const { tell, all, group, entity } = world();
  await tell("2020", fans(100, "Ada"));
  const used = { calls: 0, rows: 0 };
  const metered = (ask) => async (table, queries) => {
    const answers = await ask(table, queries);
    Object.assign(used, { calls: used.calls + 1, rows: used.rows + answers.flat().length });
    return answers;
  };
  const reader = store.read(group);
  const read = () => ({ find: metered(reader.find), count: metered(reader.count) });
  const counting = new Graph({ read }, ontology);
  const view = await graph.view({ group });
  const cost = async (method, requests) => {
    Object.assign(used, { calls: 0, rows: 0 });
    await counting[method](requests);
    return { ...used };
  };
  const requests = (await all("entities", {}, 500)).map((each) => ({
    view,
    id: each.id,
    entity: each,
    where: { entity: each.id },
  }));
  for (const method of ["facts", "summaries", "timelines", "entityEpisodes", "attributes", "aliases"]) {
    expect((await cost(method, requests)).calls).toBe((await cost(method, requests.slice(0, 1))).calls);
  }
  const hub = (await entity("Ada")).id;
  expect(await cost("facts", [{ view, where: { entity: hub }, first: 5 }])).toEqual({ calls: 1, rows: 6 });
});
