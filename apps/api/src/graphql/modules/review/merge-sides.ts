import type { Decision } from "@erstwhile/core";
import { PAGE, type PageArgs } from "../../arguments.ts";
import { connection } from "../../connection.ts";
import type { Seen } from "../../context.ts";
import type { Module, Resolver } from "../../module.ts";

type Side = Seen<{ readonly decision: string; readonly origin: string }>;

function side(column: "leftOrigin" | "rightOrigin"): Resolver {
  return ({ row, scope }: Seen<Decision>): Side | null => {
    const origin = row[column];
    return origin === null ? null : { scope, row: { decision: row.id, origin } };
  };
}

export const mergeSides: Module = {
  typeDefs: `
    extend type Decision {
      "One side of a merge."
      left: DecisionMergeSide
      "The other, which is the newcomer."
      right: DecisionMergeSide
    }
    type DecisionMergeSide {
      "If the merge is in effect, the entity as it stood just before. Null if it was merged on arrival."
      entity: Entity
      "The mentions that the merge is about, the latest stated first."
      mentions(${PAGE}): EntityMentionConnection!
      "What the latest of those mentions say, with their quotes."
      claims(first: Int = 10): [EpisodeClaim!]!
    }`,
  resolvers: {
    Decision: { left: side("leftOrigin"), right: side("rightOrigin") },
    DecisionMergeSide: {
      entity: async ({ row, scope }: Side, _, context) => {
        const view = await context.load(context.engine.reviews, "beforeMerge", { view: scope.view, id: row.decision });
        return context.scopeOf(view).entity(row.origin);
      },
      mentions: ({ row, scope }: Side, args: PageArgs, context, info) =>
        connection(scope, args, info, (page) =>
          context.load(context.engine.reviews, "mentionsOfOrigins", { ...page, id: row.origin }),
        ),
      claims: async ({ row, scope }: Side, { first }: PageArgs, context) => {
        const request = { view: scope.view, id: row.origin, first };
        return (await context.load(context.engine.reviews, "claimsOfOrigins", request)).map((claim) =>
          scope.seen(claim),
        );
      },
    },
  },
};
