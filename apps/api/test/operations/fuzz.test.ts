import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadOntology, OntologyError } from "@erstwhile/ontology";
import fc from "fast-check";
import { assertValidSchema } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { buildSchema } from "../../src/graphql/index.ts";
import { scratchFolder } from "../cli-process.ts";
import { staff, works } from "../graphql/client.ts";
import { startApp, times } from "./app.ts";

const SCALE = Number(process.env.ERSTWHILE_FUZZ_SCALE ?? 1);
const runs = (count: number) => ({ seed: 8, numRuns: count * SCALE });
const TIMEOUT = 60_000 * SCALE;

/** One of `texts`, as it is or with a stretch replaced. */
const damaged = (texts: string[], insert: fc.Arbitrary<string>) =>
  fc.tuple(fc.constantFrom(...texts), fc.noBias(fc.nat()), fc.nat(3), insert).map(([text, place, cut, added]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + cut);
  });
const anyText = fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.constantFrom("", "\0", "\ud800", '"', "٣"));

let server: Awaited<ReturnType<typeof startApp>>;
beforeAll(async () => {
  server = await startApp();
  await server.engine.addFacts({ group: server.group, facts: times(6, (n) => works(`P${n}`, "Acme", `201${n}`)) });
});

/** Counts how each request ended, and allows only an answer or a mistake. */
function tally() {
  const ends = { answered: 0, refused: 0 };
  const send = async (query, variables) => {
    const { data, errors = [] } = await server.send(query, variables);
    for (const { message, extensions } of errors) expect(extensions, message).toEqual({ code: "BAD_USER_INPUT" });
    ends[errors.length > 0 ? "refused" : "answered"]++;
    return errors.length > 0 ? undefined : data;
  };
  return { ends, send };
}

test(
  "a date is read, so that it can be sent back, or is refused cleanly",
  async () => {
    const edges = ["0000", "9999-12-31T23:59:59.999-23:59", "0000-01-01T00:00:00+23:59", "-009999-01", "2024-02-29"];
    const usual = ["2019", "2019-03", "2019-03-04", "2019-03-04T24:00:00Z", "2019-03-04T09:30:00.123456+05:45"];
    const date = fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...edges, ...usual) },
      {
        weight: 2,
        arbitrary: damaged([...edges, ...usual], fc.oneof(fc.stringMatching(/^[0-9TZ:+.-]{0,3}$/), anyText)),
      },
      {
        weight: 1,
        arbitrary: fc.oneof(
          fc.date().map((each) => each.toJSON()),
          fc.jsonValue({ maxDepth: 1 }),
        ),
      },
    );
    const { ends, send } = tally();
    const read = `query ($a: DateTime, $b: DateTime) {
    at: facts($G, asOf: $a, knownAt: $b) { totalCount }
    over: facts($G, during: { from: $a, to: $b }) { totalCount }
  }`;
    const write = `mutation ($input: AddFactsInput!) {
    addFacts(input: $input) { entities { id } episode { referenceTime claims { nodes { validFrom validTo } } } }
  }`;
    await fc.assert(
      fc.asyncProperty(date, date, fc.boolean(), async (a, b, stated) => {
        await send(read, { a, b });
        const fact = works(`Q${ends.answered}`, "Acme", a, stated ? {} : { validTo: b });
        const data = await send(write, {
          input: { group: `${server.group}-dates`, facts: [fact], referenceTime: stated ? b : null },
        });
        const from = data?.addFacts.episode.claims.nodes[0].validFrom;
        if (from)
          expect(
            await send("query ($from: DateTime) { facts($G, asOf: $from) { totalCount } }", { from }),
          ).toBeDefined();
      }),
      runs(60),
    );
    expect(Math.min(ends.answered, ends.refused)).toBeGreaterThan(10);
  },
  TIMEOUT,
);

test(
  "a cursor works only unchanged and on its own list",
  async () => {
    const lists = [
      "facts($G",
      "facts($G, sort: { validFrom: DESC }",
      "entities($G",
      "people($G",
      "worksAtFacts($G, validity: ALL",
    ];
    const page = (list) =>
      `query ($after: String) { page: ${list}, first: 2, after: $after) { pageInfo { endCursor } } }`;
    const cursors = await Promise.all(
      lists.map(async (list) => (await server.send(page(list))).data.page.pageInfo.endCursor),
    );
    const cursor = fc.oneof(fc.constantFrom(...cursors), damaged(cursors, anyText), fc.base64String());
    const { ends, send } = tally();
    await fc.assert(
      fc.asyncProperty(fc.nat(lists.length - 1), cursor, async (list, after) => {
        expect((await send(page(lists[list]), { after })) !== undefined).toBe(after === cursors[list]);
      }),
      runs(120),
    );
    expect(ends.answered).toBeGreaterThan(0);
  },
  TIMEOUT,
);

test(
  "an ontology file gives a valid schema, or an error that says what is wrong with it",
  async () => {
    const paths = (value, path = []) => [
      path,
      ...(typeof value === "object" ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key])) : []),
    ];
    const word = fc.oneof(
      anyText,
      fc.constantFrom(
        "__proto__",
        "constructor",
        "Query",
        "Entity",
        "id",
        "Person",
        "person",
        "1st",
        "a b",
        "__x",
        "null",
      ),
      fc.constantFrom(
        "$ref",
        "#",
        "type",
        "enum",
        "anyOf",
        "items",
        "required",
        "keys",
        "excludes",
        "event",
        "pattern",
        "(",
      ),
    );
    const value = fc.oneof(
      word,
      fc.array(word, { maxLength: 2 }),
      fc.dictionary(word, word, { maxKeys: 2 }),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const edit = fc.tuple(fc.constantFrom(...paths(staff).slice(1)), word, value, fc.nat(2));
    const edited = edit.map(([path, name, other, how]) => {
      const copy = structuredClone(staff);
      const [parent, key] = [path.slice(0, -1).reduce((at, step) => at[step], copy), path.at(-1)];
      const old = parent[key];
      if (how === 1) delete parent[key];
      Object.defineProperty(parent, how === 0 ? key : name, { value: how === 1 ? old : other, enumerable: true });
      return JSON.stringify(copy);
    });
    const contents = fc.oneof(
      { weight: 6, arbitrary: edited },
      damaged([JSON.stringify(staff)], anyText),
      fc.uint8Array(),
    );
    const file = join(scratchFolder(), "ontology.json");
    const ends = { built: 0, refused: 0 };
    await fc.assert(
      fc.asyncProperty(contents, async (bytes) => {
        writeFileSync(file, bytes);
        try {
          assertValidSchema(buildSchema(await loadOntology(file)));
          ends.built++;
        } catch (error) {
          if (!(error instanceof OntologyError)) throw error;
          // The loader wraps any failure, so a fault of ours would hide in the cause.
          if (error.cause && error.cause.code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error.cause;
          ends.refused++;
        }
      }),
      runs(100),
    );
    expect(Math.min(ends.built, ends.refused)).toBeGreaterThan(5);
  },
  TIMEOUT,
);
