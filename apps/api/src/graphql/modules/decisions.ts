import type { Decision, DecisionsRequest, Fact, Supersession } from "@erstwhile/core";
import { GROUP, type IdArgs, KNOWN_AT, PAGE, type PageArgs, type RootArgs } from "../arguments.ts";
import { connection } from "../connection.ts";
import type { Seen } from "../context.ts";
import { columns, type Module } from "../module.ts";
import { timeOrNull } from "./values.ts";

type Side = Seen<{ readonly fact: string | null; readonly claim: string }>;

export const decisions: Module = {
  typeDefs: `
    enum DecisionKind { MERGE INVALIDATION }
    enum DecisionStatus { PENDING APPLIED APPROVED REJECTED UNDONE }
    enum DecisionRule {
      "A rival started." RIVAL
      "A model read that it had ended." ENDING
      "A later statement about the same start replaced it." CORRECTION
      "It was undated, and later news says that it did not hold when it was stated." STALE_SIGHTING
      "Rivals with the same start were stated together." TIE
    }
    "Why a decision deserves attention."
    enum DecisionFlag { OVERRODE_STATED_DATE RESTS_ON_INFERRED_DATE CLOSED_MANY_FACTS }

    "A merge or an invalidation, with its reasons."
    type Decision {
      id: ID!
      kind: DecisionKind!
      status: DecisionStatus!
      recordedAt: DateTime!
      "This and the fields below describe an invalidation."
      rule: DecisionRule
      flags: [DecisionFlag!]!
      "The moment in the world at which it takes effect."
      effectiveAt: DateTime
      "What was shortened or withdrawn."
      loser: DecisionSide
      winner: DecisionSide
    }
    type DecisionSide {
      "Null for an ending, and for a claim that no longer makes a fact."
      fact: Fact
      claim: EpisodeClaim
    }
    type Supersession {
      decision: Decision!
      "Null when an ending, rather than another fact, cut it short."
      fact: Fact
    }
    input DecisionWhere { kind: DecisionKind, status: DecisionStatus }

    extend interface Fact {
      "What cut it short, the earliest in effect first."
      supersededBy: [Supersession!]!
    }
    extend type Query {
      decision(${GROUP}, id: ID!, ${KNOWN_AT}): Decision
      "The latest recorded first."
      decisions(${GROUP}, where: DecisionWhere, ${KNOWN_AT}, ${PAGE}): DecisionConnection!
    }`,
  resolvers: {
    Query: {
      decision: async (_, args: IdArgs, context) => (await context.root(args)).find("decisionsById", args.id),
      decisions: async (_, args: RootArgs & PageArgs & Pick<DecisionsRequest, "where">, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.read("decisions", { ...page, where: args.where }),
        ),
    },
    Fact: {
      supersededBy: async ({ row, scope }: Seen<Fact>, _, context) =>
        (await context.read("supersededBy", { view: scope.view, id: row.id })).map((each) => scope.seen(each)),
    },
    Supersession: {
      decision: ({ row, scope }: Seen<Supersession>) => scope.seen(row.decision),
      fact: ({ row, scope }: Seen<Supersession>) => scope.seen(row.fact),
    },
    Decision: {
      ...columns<Decision>("id", "kind", "status", "rule", "flags"),
      recordedAt: ({ row }: Seen<Decision>) => row.recordedFrom,
      effectiveAt: ({ row }: Seen<Decision>) => timeOrNull(row.at),
      loser: ({ row, scope }: Seen<Decision>) => scope.seen({ fact: row.loserFact, claim: row.loserClaim }),
      winner: ({ row, scope }: Seen<Decision>) => scope.seen({ fact: row.winnerFact, claim: row.winnerClaim }),
    },
    DecisionSide: {
      fact: ({ row, scope }: Side) => scope.find("factsById", row.fact),
      claim: ({ row, scope }: Side) => scope.find("claimsById", row.claim),
    },
  },
};
