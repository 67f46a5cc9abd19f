import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { afterAll, beforeAll, expect, test } from "vitest";
import { freshGroup } from "../../../../packages/core/test/stores.ts";
import { object, text } from "../graphql/client.ts";
import { server } from "./server.ts";

const ODD = "sold `to`\\u0060]";
const shop = {
  entities: {
    Order: {
      schema: object({ MATCH: text, total_GT: { type: "number" }, "first name": text, paid: { type: "boolean" } }),
    },
    OrderItem: {},
  },
  relations: {
    ITEMS: {
      from: ["Order"],
      to: ["OrderItem"],
      schema: object({ group: text, tags: { type: "array", items: { enum: ["a b", "c"] } }, box: object({ w: text }) }),
    },
    [ODD]: { graphqlName: "SoldTo" },
  },
};

const group = freshGroup();
let api: Awaited<ReturnType<typeof server>>;
const ask = (query, variables = {}) => api.analytics(query.replaceAll("$G", `group: "${group}"`), variables);

beforeAll(async () => {
  api = await server(shop);
  const attributes = { MATCH: "`#1`", total_GT: 1.5, "first name": "Ada", paid: false };
  const subject = { type: "Order", name: "o1", attributes };
  const item = (name, validFrom, more = {}) => ({
    subject,
    relation: "ITEMS",
    object: { type: "OrderItem", name },
    validFrom,
    ...more,
  });
  const facts = [
    item("bolt", "2018", { attributes: { group: "g", tags: ["a b"], box: { w: "1" } } }),
    item("nut", "2019"),
    item("screw", "2020"),
    item("washer", "2010", { validTo: "2012" }),
    { subject, relation: ODD, object: { type: "Order", name: "o2" }, validFrom: "2020" },
  ];
  await api.engine.addFacts({ group, facts });
});
afterAll(() => api.close());

test("it has no mutations, and GraphiQL opens with a query that runs", async () => {
  expect(buildClientSchema(await ask(getIntrospectionQuery())).getMutationType()).toBeNull();
  const { body } = await api.app.inject({ url: "/graphql/analytics", headers: { accept: "text/html" } });
  const first = JSON.parse(/defaultQuery: (".*"),/.exec(body)[1]).replace('"demo"', `"${group}"`);
  expect((await ask(first)).entitiesConnection.edges.map(({ node }) => node.name)).toEqual(["o1"]);
});

test("awkward names and values stay text", async () => {
  const { orders } = await ask(`{ orders($G, where: { MATCH: { eq: "\`#1\`" }, paid: { eq: false } }) {
    MATCH total_GTAttribute firstName soldTo { name asOrderItem { id } }
    itemsFactsConnection(where: { edge: { tags: { includes: a_b } } }) { edges { properties { group tags box } } } } }`);
  expect(orders).toEqual([
    {
      MATCH: "`#1`",
      total_GTAttribute: 1.5,
      firstName: "Ada",
      soldTo: [{ name: "o2", asOrderItem: null }],
      itemsFactsConnection: { edges: [{ properties: { group: "g", tags: ["a_b"], box: { w: "1" } } }] },
    },
  ]);
});

test("aliases, fragments and root fields at different clocks do not mix", async () => {
  const answer = await ask(
    `query($n: Int) { a: orders($G, asOf: "2011", where: { name: { eq: "o1" } }) { ...F }
      b: orders($G, during: { from: "2011", to: "2019" }, where: { soldToBy: { none: {} }, related: { some: { asOrderItem: {} } } }) { ...F } }
    fragment F on Order { last: itemsFacts(sort: { name: DESC }, limit: $n) { id: name } none: itemsFacts(limit: 0) { __typename }
      count: itemsFactsConnection { n: totalCount } }`,
    { n: 1 },
  );
  const order = (n) => [{ last: [{ id: "washer" }], none: [], count: { n } }];
  expect(answer).toEqual({ a: order(1), b: order(2) });
});

test("pages follow one another", async () => {
  const page = `query($after: String) { orderItemsConnection($G, first: 3, after: $after, sort: { name: DESC }) {
    edges { node { name } } pageInfo { endCursor hasNextPage } } }`;
  const { orderItemsConnection: first } = await ask(page);
  const { orderItemsConnection: second } = await ask(page, { after: first.pageInfo.endCursor });
  expect([...first.edges, ...second.edges].map(({ node }) => node.name)).toEqual(["washer", "screw", "nut", "bolt"]);
  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
  const { orders } = await ask(`{ orders($G, sort: { name: ASC }, limit: 1) {
    itemsFactsConnection(first: 2) { edges { cursor } pageInfo { hasNextPage } } } }`);
  expect(orders[0].itemsFactsConnection).toMatchObject({ edges: { length: 2 }, pageInfo: { hasNextPage: true } });
});

test.each([
  ['{ orders($G, asOf: "soon") { id } }', /BAD_USER_INPUT.*soon/],
  ['{ ordersConnection($G, after: "x") { totalCount } }', /BAD_USER_INPUT.*cursor/],
  ["{ orders($G, limit: 501) { id } }", /LIMIT_EXCEEDED.*500/],
  [`{ orders($G, where: ${"{ NOT: ".repeat(7)}{}${" }".repeat(7)}) { id } }`, /LIMIT_EXCEEDED.*6 levels/],
  [
    `{ orders($G, where: ${"{ related: { some: ".repeat(5)}{}${" } }".repeat(5)}) { id } }`,
    /LIMIT_EXCEEDED.*4 relations/,
  ],
  ["mutation { deleteOrders { nodesDeleted } }", /BAD_USER_INPUT/],
])("%s is refused", (query, message) => expect(ask(query)).rejects.toThrow(message));
