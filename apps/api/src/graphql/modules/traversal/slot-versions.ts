import type { SlotVersionsRequest, TimelineEntry } from "@erstwhile/core";
import { GROUP, KNOWN_AT, PAGE, type PageArgs, type RootArgs } from "../../arguments.ts";
import { type Connection, connection } from "../../connection.ts";
import type { Seen } from "../../context.ts";
import type { Module } from "../../module.ts";

type SlotArgs = RootArgs & PageArgs & Omit<SlotVersionsRequest, "view">;

/** A replaced version is read as of its own commit, since its ends may have been merged away or retracted since. */
function atItsOwnTime(entry: Seen<TimelineEntry>): Seen<TimelineEntry> {
  const { row, scope } = entry;
  const { recordedFrom, recordedTo } = row.kind === "fact" ? row.fact : row.value;
  if (recordedTo > scope.view.knownAt) return entry;
  return { ...entry, scope: scope.context.scopeOf(scope.view.at({ knownAt: recordedFrom })) };
}

export const slotVersions: Module = {
  typeDefs: `
    extend type Query {
      "Every version of an entity's facts of one relation, or of one attribute, replaced ones too. The latest recorded first."
      slotVersions(
        ${GROUP}
        entity: ID!
        relation: String
        "For a relation. OUT by default." direction: FactDirection
        attribute: String
        ${KNOWN_AT}
        ${PAGE}
      ): TimelineEntryConnection!
    }`,
  resolvers: {
    Query: {
      slotVersions: async (_, args: SlotArgs, context, info): Promise<Connection> => {
        const { entity, relation, direction, attribute } = args;
        const versions = await connection(
          await context.root(args),
          args,
          info,
          (page) =>
            context.load(context.engine.traversal, "slotVersions", { ...page, entity, relation, direction, attribute }),
          entity,
        );
        return { ...versions, nodes: (versions.nodes as Seen<TimelineEntry>[]).map(atItsOwnTime) };
      },
    },
  },
};
