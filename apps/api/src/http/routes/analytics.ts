import type { ApolloServerPlugin } from "@apollo/server";
import { type Neo4jAccess, neo4jOf } from "@erstwhile/core";
import type { FastifyInstance, RouteHandlerMethod } from "fastify";
import { GraphQLError } from "graphql";
import type { AnalyticsContext } from "../../analytics/index.ts";
import { Documents } from "../../limits/documents.ts";
import { sendError } from "../errors.ts";
import { graphqlHandler } from "../graphql-handler.ts";
import type { Services } from "../services.ts";
import { graphiqlPage } from "./graphiql.ts";
import { contextOf } from "./graphql.ts";

const NEEDS_NEO4J =
  "The analytics schema needs Neo4j, and this server is on SQLite. Start it with --store neo4j://HOST:PORT, or use /graphql.";

const FIRST_QUERY = `# Ctrl-Space completes; Ctrl-Enter runs.
{
  entitiesConnection(
    group: "demo"
    asOf: "2022-06" # in the world
    where: { relatedConnection: { aggregate: { count: { edges: { gte: 3 } } } } }
    sort: { name: ASC }
    first: 10
  ) {
    totalCount
    edges {
      node {
        name
        relatedConnection {
          aggregate { count { edges } edge { validFrom { min max } } }
        }
      }
    }
  }
}
`;

/** Validation lets an operation of a kind that the schema lacks pass, and it would then fail as a fault of the server. */
const onlyQueries: ApolloServerPlugin = {
  requestDidStart: async () => ({
    didResolveOperation: async ({ operation }): Promise<void> => {
      if (!operation || operation.operation === "query") return;
      const extensions = { code: "BAD_USER_INPUT", http: { status: 400 } };
      throw new GraphQLError("The analytics schema has only queries. Write through /graphql.", { extensions });
    },
  }),
};

async function start(
  app: FastifyInstance,
  { engine, limits }: Services,
  neo4j: Neo4jAccess,
): Promise<RouteHandlerMethod> {
  // Loading the library and building its schema take seconds, which a server that never uses them is spared.
  const { buildAnalyticsSchema, PlainRequest } = await import("../../analytics/index.ts");
  const schema = await buildAnalyticsSchema(engine.ontology);
  return graphqlHandler<AnalyticsContext>(app, {
    schema,
    documents: new Documents(schema, limits),
    meterOf: ({ main }) => main.meter,
    context: async (request, reply) => ({
      main: contextOf(request, reply, limits),
      neo4j,
      request: new PlainRequest(),
    }),
    plugins: [graphiqlPage(FIRST_QUERY), onlyQueries],
  });
}

export async function analyticsRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const neo4j = neo4jOf(services.store);
  let started: Promise<RouteHandlerMethod> | undefined;
  if (neo4j && services.preloadAnalytics) {
    started = start(app, services, neo4j);
    await started;
  }
  app.route({
    url: "/graphql/analytics",
    method: ["GET", "POST"],
    config: { hasOpenPage: true },
    handler: async (request, reply): Promise<unknown> => {
      if (!neo4j) {
        sendError(reply, 501, "UNAVAILABLE", NEEDS_NEO4J);
        return reply;
      }
      started ??= start(app, services, neo4j);
      return (await started).call(app, request, reply);
    },
  });
}
