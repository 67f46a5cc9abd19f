import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { ApolloServerPlugin } from "@apollo/server";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";

/** Served from the installed packages, so that the page works offline: its name here, its package, its path there. */
export const ASSETS = [
  ["react.js", "react", "umd/react.production.min.js"],
  ["react-dom.js", "react-dom", "umd/react-dom.production.min.js"],
  ["graphiql.js", "graphiql", "dist/index.umd.js"],
  ["graphiql.css", "graphiql", "dist/style.css"],
] as const;

const FIRST_QUERY = `# Ctrl-Space completes; Ctrl-Enter runs.
{
  facts(
    group: "demo"
    asOf: "2022-06" # in the world
    knownAt: "2023" # in the records
    first: 10
  ) {
    totalCount
    nodes {
      sentence
      validFrom
      validTo
      recordedFrom
    }
  }
}
`;

const pageOf = (firstQuery: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>GraphiQL · Erstwhile</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/graphiql/graphiql.css">
  </head>
  <body style="margin: 0">
    <div id="graphiql" style="height: 100dvh"></div>
    <script src="/graphiql/react.js"></script>
    <script src="/graphiql/react-dom.js"></script>
    <script src="/graphiql/graphiql.js"></script>
    <script>
      // Each endpoint has its own schema, so it keeps its own tabs and history.
      const prefix = location.pathname + ":";
      const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      const storage = {
        getItem: (key) => localStorage.getItem(prefix + key),
        setItem: (key, value) => localStorage.setItem(prefix + key, value),
        removeItem: (key) => localStorage.removeItem(prefix + key),
        clear: () => keys().forEach((key) => localStorage.removeItem(key)),
        get length() { return keys().length; },
      };
      ReactDOM.createRoot(document.getElementById("graphiql")).render(
        React.createElement(GraphiQL, {
          fetcher: GraphiQL.createFetcher({ url: location.pathname, enableIncrementalDelivery: false }),
          storage,
          defaultQuery: ${JSON.stringify(firstQuery)},
        }),
      );
    </script>
  </body>
</html>
`;

/** Apollo answers with this page when a browser opens the endpoint. */
export function graphiqlPage(firstQuery: string): ApolloServerPlugin {
  return { serverWillStart: async () => ({ renderLandingPage: async () => ({ html: pageOf(firstQuery) }) }) };
}

export const graphiqlLandingPage: ApolloServerPlugin = graphiqlPage(FIRST_QUERY);

export async function graphiqlRoutes(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { serve: false });
  const { resolve } = createRequire(import.meta.url);
  for (const [name, library, path] of ASSETS) {
    const folder = dirname(resolve(`${library}/package.json`));
    app.get(`/graphiql/${name}`, (_request, reply): FastifyReply => reply.sendFile(path, folder));
  }
}
