import type { Change, ChangeKind, TimelineEntry } from "@erstwhile/core";
import { type ClockArgs, clocksOf, GROUP, PAGE, type PageArgs } from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";

interface ChangesArgs extends PageArgs {
  readonly group: string;
  readonly from: ClockArgs;
  readonly to?: ClockArgs | null;
  readonly entity?: string | null;
  readonly kinds?: readonly ChangeKind[] | null;
}

const before = ({ row, scope }: Seen<Change>): Seen<TimelineEntry> | null =>
  scope.context.scopeOf(row.from).seen(row.before);
const after = ({ row, scope }: Seen<Change>): Seen<TimelineEntry> | null => scope.seen(row.after);

export const changes: Module = {
  typeDefs: `
    "A point on both clocks."
    input GraphClocks { asOf: DateTime, knownAt: DateTime }
    enum GraphChangeKind {
      "It began or ended between the two \`asOf\`s."
      WORLD_CHANGED
      "It had already happened at the first point, and we did not know."
      LEARNT_LATE
      "Something that we believed at the first point has been taken back."
      WAS_WRONG
    }
    enum FactChangeKind { BEGAN, ENDED, BEGAN_AND_ENDED, ADDED, REVISED, REMOVED }
    "How one fact or attribute value differs between two points."
    type GraphChange {
      kind: GraphChangeKind!
      effect: FactChangeKind!
      "The version that was believed at \`from\`, and read there."
      before: TimelineEntry
      "The version that is believed at \`to\`."
      after: TimelineEntry
      "\`after\`, or \`before\` when it was removed."
      entry: TimelineEntry!
    }
    extend type Query {
      "Each fact and attribute value that differs, once: WAS_WRONG, LEARNT_LATE, then WORLD_CHANGED, each the latest first."
      changes(
        ${GROUP}
        "A clock that it leaves out is that of \`to\`." from: GraphClocks!
        "By default now, and the latest commit." to: GraphClocks
        "Only this entity's facts and attribute values." entity: ID
        kinds: [GraphChangeKind!]
        ${PAGE}
      ): GraphChangeConnection!
    }`,
  resolvers: {
    Query: {
      changes: async (_, args: ChangesArgs, context, info) => {
        const request = { from: clocksOf(args.from), entity: args.entity, kinds: args.kinds };
        return connection(await context.root({ group: args.group, ...args.to }), args, info, (page) =>
          context.load(context.engine.traversal, "changes", { ...page, ...request }),
        );
      },
    },
    GraphChange: {
      ...columns<Change>("kind", "effect"),
      before,
      after,
      entry: (change: Seen<Change>) => after(change) ?? before(change),
    },
  },
};
