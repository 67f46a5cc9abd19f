import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { defaultOntology, ontologyFromJson, ontologyToJson } from "@erstwhile/ontology";
import GithubSlugger from "github-slugger";
import { parse, validate } from "graphql";
import { marked } from "marked";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { buildAnalyticsSchema } from "../src/analytics/index.ts";
import { startServer } from "../src/cli/start-server.ts";

const ROOT = join(import.meta.dirname, "../../..");
const pages = [".", "docs"]
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name)))
  .filter((path) => path.endsWith(".md"));

function tokens(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const examples = (page, language) =>
  tokens(page, "code")
    .filter(({ lang }) => lang === language)
    .map(({ text }) => text);

function anchors(page) {
  const slugger = new GithubSlugger();
  return tokens(page, "heading").map(({ text }) => slugger.slug(text));
}

const isObject = (value) => typeof value === "object" && value !== null;
const firstId = (value) => value?.id ?? (isObject(value) ? Object.values(value).map(firstId).find(Boolean) : undefined);

/** A root field finds nothing if it is null or an empty page, or if it holds lists and all of them are empty. */
function isEmpty(value) {
  if (!isObject(value)) return value === null;
  const lists = Array.isArray(value) ? [value] : Object.values(value).filter(Array.isArray);
  return lists.length > 0 && lists.every((list) => list.length === 0);
}

const folder = mkdtempSync(join(tmpdir(), "erstwhile-"));
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  for (const name of Object.keys(process.env)) if (/^(OPENAI|ERSTWHILE|OTEL)_/.test(name)) vi.stubEnv(name, undefined);
  server = await startServer({ host: "127.0.0.1", port: 0, store: "sqlite", data: folder, embedder: "none" });
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test.each(pages.filter((page) => examples(page, "graphql").length > 0))(
  "the examples of %s run on the demo",
  async (page) => {
    // As a reader would, a variable takes the id that an earlier example on the page found under that name.
    const variables = {};
    for (const query of examples(page, "graphql")) {
      const response = await fetch(`${server.url}/graphql`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ query, variables }),
      });
      const { data, errors } = await response.json();
      expect(errors, query).toBeUndefined();
      for (const [name, value] of Object.entries(data)) {
        expect(isEmpty(value), `${name} finds nothing in\n${query}`).toBe(false);
        variables[name] = firstId(value);
      }
    }
  },
);

test("the analytics examples fit that schema", async () => {
  // The schema of the whole default ontology takes seconds to build.
  const {
    entities: { Person, Organization },
    relations: { WORKS_AT, KNOWS },
  } = ontologyToJson(defaultOntology);
  const schema = await buildAnalyticsSchema(
    ontologyFromJson({ entities: { Person, Organization }, relations: { WORKS_AT, KNOWS } }),
  );
  const queries = pages.flatMap((page) => examples(page, "graphql analytics"));
  expect(queries).not.toEqual([]);
  expect(queries.flatMap((query) => validate(schema, parse(query)))).toEqual([]);
});

test("every relative link and anchor resolves, and the README links to every page", () => {
  const links = pages.flatMap((page) =>
    tokens(page, "link", "image")
      .filter(({ href }) => !URL.canParse(href))
      .map(({ href }) => {
        const [path, anchor] = href.split("#");
        return { page, anchor, target: path ? join(dirname(page), path) : page };
      }),
  );
  const headings = new Map(pages.map((page) => [page, anchors(page)]));
  const resolves = ({ target, anchor }) =>
    anchor ? headings.get(target)?.includes(anchor) : existsSync(join(ROOT, target));
  expect(links.filter((link) => !resolves(link))).toEqual([]);
  const listed = links.filter(({ page }) => page === "README.md").map(({ target }) => target);
  expect(pages.filter((page) => !listed.includes(page))).toEqual(["README.md"]);
});
