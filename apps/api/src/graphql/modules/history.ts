import type { AttributeValue, Entity, Fact, TimelineEntry } from "@erstwhile/core";
import type { GraphQLResolveInfo } from "graphql";
import {
  CLOCKS,
  DURING,
  GROUP,
  intervalOf,
  KNOWN_AT,
  PAGE,
  type PageArgs,
  type RootArgs,
  type WhenArgs,
} from "../arguments.ts";
import { type Connection, connection, pageOfId } from "../connection.ts";
import type { Context, Seen } from "../context.ts";
import { columns, type Module } from "../module.ts";
import { factFilter } from "../where.ts";
import { RECORDED_TIME, recordedTime, VALID_TIME, validTime } from "./facts.ts";

interface TimelineArgs extends PageArgs, WhenArgs {
  readonly direction?: "ASC" | "DESC" | null;
  readonly where?: unknown;
}

const TIMELINE = `
  "Only the facts that match, and no attribute values." where: FactWhere
  direction: SortDirection, ${DURING}, ${PAGE}`;

function timeline(
  { row, scope }: Seen<Entity>,
  args: TimelineArgs,
  context: Context,
  info: GraphQLResolveInfo,
): Promise<Connection> {
  const request = {
    entity: row,
    where: factFilter(args.where),
    during: intervalOf(args),
    descending: args.direction === "DESC",
  };
  return connection(scope, args, info, (page) => context.read("timelines", { ...page, ...request }), row.id);
}

export const history: Module = {
  typeDefs: `
    "One value of an entity's attribute, with the time over which it holds."
    type AttributeValue {
      id: ID!
      entity: Entity!
      "The attribute's name in the ontology."
      attribute: String!
      value: JSON!
      ${VALID_TIME}
      ${RECORDED_TIME}
    }
    "Exactly one of the fields is set."
    type TimelineEntry { fact: Fact, attributeValue: AttributeValue }

    extend interface Entity {
      "The values that one attribute, or each, has at any time, the latest first."
      attributeHistory(attribute: String, ${KNOWN_AT}, ${PAGE}): AttributeValueConnection!
      "Its facts and attribute values, whatever their validity, by their starts: the earliest first by default."
      timeline(${TIMELINE}, ${KNOWN_AT}): TimelineEntryConnection!
    }
    extend type Query {
      "An entity's \`timeline\`. Null when it does not exist."
      timeline(${GROUP}, entity: ID!, ${TIMELINE}, ${CLOCKS}): TimelineEntryConnection
    }
    extend interface Fact {
      "How it has been believed up to \`knownAt\`, the oldest version first."
      versions(${KNOWN_AT}, ${PAGE}): FactConnection!
    }`,
  resolvers: {
    Query: {
      timeline: async (_, args: RootArgs & TimelineArgs & { entity: string }, context, info) => {
        const entity = await (await context.root(args)).entity(args.entity);
        return entity && timeline(entity, args, context, info);
      },
    },
    Entity: {
      attributeHistory: ({ row, scope }: Seen<Entity>, args: PageArgs & { attribute?: string }, context, info) =>
        connection(scope, args, info, (page) =>
          context.read("attributeHistory", { ...page, entity: row, attribute: args.attribute }),
        ),
      timeline,
    },
    Fact: { versions: pageOfId("factVersions") },
    AttributeValue: {
      ...columns<AttributeValue>("id", "value"),
      ...validTime,
      ...recordedTime,
      entity: ({ row, scope }: Seen<AttributeValue>) => scope.entity(row.subject),
      attribute: ({ row }: Seen<AttributeValue>) => row.relation,
    },
    TimelineEntry: {
      fact: ({ row, scope, via }: Seen<TimelineEntry>): Seen<Fact> | null =>
        row.kind === "fact" ? { row: row.fact, scope, via } : null,
      attributeValue: ({ row, scope }: Seen<TimelineEntry>) => scope.seen(row.kind === "value" ? row.value : null),
    },
  },
};
