import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { ApolloServerPlugin } from "@apollo/server";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";

/** Served from the installed packages, so that the page works offline: its name here, its package, its path there. */
const ASSETS = [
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

const PAGE = `<!doctype html>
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
      ReactDOM.createRoot(document.getElementById("graphiql")).render(
        React.createElement(GraphiQL, {
          fetcher: GraphiQL.createFetcher({ url: location.pathname, enableIncrementalDelivery: false }),
          defaultQuery: ${JSON.stringify(FIRST_QUERY)},
        }),
      );
    </script>
  </body>
</html>
`;

/** Apollo answers with this page when a browser opens the endpoint. */
export const graphiqlLandingPage: ApolloServerPlugin = {
  serverWillStart: async () => ({ renderLandingPage: async () => ({ html: PAGE }) }),
};

export async function graphiqlRoutes(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { serve: false });
  const { resolve } = createRequire(import.meta.url);
  for (const [name, library, path] of ASSETS) {
    const folder = dirname(resolve(`${library}/package.json`));
    app.get(`/graphiql/${name}`, (_request, reply): FastifyReply => reply.sendFile(path, folder));
  }
}
