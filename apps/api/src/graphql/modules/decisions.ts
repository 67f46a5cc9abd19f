import type { Decision, DecisionFilter, Entity, Fact, Review, Supersession } from "@erstwhile/core";
import { GROUP, type IdArgs, KNOWN_AT, PAGE, type PageArgs, type RootArgs } from "../arguments.ts";
import { connection } from "../connection.ts";
import type { Scope, Seen } from "../context.ts";
import { columns, type Module, type Resolver } from "../module.ts";
import { timeOrNull } from "./values.ts";

type Side = Seen<{ readonly fact: string | null; readonly claim: string }>;
export type DecisionListArgs = PageArgs & { readonly where?: DecisionFilter | null };

export const DECISION_LIST = `where: DecisionWhere, ${KNOWN_AT}, ${PAGE}`;

function side(scope: Scope, fact: string | null, claim: string | null): Side | null {
  return claim === null ? null : scope.seen({ fact, claim });
}

function decisionsOf(name: "ofFact" | "ofEntity"): Resolver {
  return ({ row, scope }: Seen<Fact | Entity>, args: DecisionListArgs, context, info) =>
    connection(scope, args, info, (page) =>
      context.load(context.engine.reviews, name, { ...page, id: row.id, where: args.where }),
    );
}

export const decisions: Module = {
  typeDefs: `
    enum DecisionKind { MERGE INVALIDATION }
    enum DecisionStatus {
      "It waits for a person. Until then a merge is not made, and both sides of a tie stand." PENDING
      "It is in effect, and nobody has judged it." APPLIED
      APPROVED
      REJECTED
      UNDONE
    }
    enum DecisionRule {
      "A rival started." RIVAL
      "A model read that it had ended." ENDING
      "A later statement about the same start replaced it." CORRECTION
      "It was undated, and later news says that it did not hold when it was stated." STALE_SIGHTING
      "Rivals with the same start were stated together." TIE
      "They share an identifying attribute." IDENTIFIER
      "A bare name fits an entity that was merged from several." NAME
      "The evidence was scored." SCORE
      "A mention fits several entities that cannot be the same." AMBIGUOUS
      "A person merged them." MANUAL
      "A person split them." SPLIT
    }
    enum DecisionFlag {
      OVERRODE_STATED_DATE
      RESTS_ON_INFERRED_DATE
      "It is one of three or more that one claim caused." CLOSED_MANY_FACTS
      "It was approved, but the claims no longer lead to it." MOOT
    }

    "A merge or an invalidation, with its reasons."
    type Decision {
      id: ID!
      kind: DecisionKind!
      status: DecisionStatus!
      "The commit that recorded this version. Send it with a verdict as \`seenAt\`."
      recordedAt: DateTime!
      rule: DecisionRule!
      flags: [DecisionFlag!]!
      "The episode that gave rise to it."
      episode: Episode
      "Its place in the review queue, the highest first. Null when it is not in the queue."
      priority: Float
      "What a person last said of it."
      review: DecisionVerdict
      "Shared by the decisions that one request made or judged."
      batch: ID
      "Its versions, the oldest first."
      history(${KNOWN_AT}, ${PAGE}): DecisionConnection!
      "For a merge, the probability that the two are the same."
      score: Float
      "For a merge, the score broken down by evidence."
      signals: [DecisionSignal!]!
      "For an invalidation, the moment in the world at which it takes effect."
      effectiveAt: DateTime
      "What was shortened or withdrawn."
      loser: DecisionSide
      winner: DecisionSide
    }
    type DecisionSignal {
      kind: String!
      "Its share of the score, in bits of log odds. Below zero it counts against."
      weight: Float!
      detail: String!
    }
    type DecisionVerdict {
      "A \`Verdict\`, or UNDO."
      verdict: String!
      by: String
      note: String
      recordedAt: DateTime!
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
    input DecisionWhere {
      kind: DecisionKind
      status: DecisionStatus
      rule: DecisionRule
      flag: DecisionFlag
      "The episode that gave rise to it."
      episode: ID
      "That episode's \`sourceDescription\`."
      source: String
      batch: ID
      minScore: Float
      maxScore: Float
    }

    extend interface Fact {
      "What cut it short, the earliest in effect first."
      supersededBy: [Supersession!]!
      "The invalidations that it lost or won, the latest first."
      decisions(${DECISION_LIST}): DecisionConnection!
    }
    extend interface Entity {
      "Its merges and the invalidations of its facts, the latest first."
      decisions(${DECISION_LIST}): DecisionConnection!
    }
    extend type Query {
      decision(${GROUP}, id: ID!, ${KNOWN_AT}): Decision
      "The latest recorded first."
      decisions(${GROUP}, ${DECISION_LIST}): DecisionConnection!
    }`,
  resolvers: {
    Query: {
      decision: async (_, args: IdArgs, context) => (await context.root(args)).find("decisionsById", args.id),
      decisions: async (_, args: RootArgs & DecisionListArgs, context, info) =>
        connection(await context.root(args), args, info, (page) =>
          context.read("decisions", { ...page, where: args.where }),
        ),
    },
    Entity: { decisions: decisionsOf("ofEntity") },
    Fact: {
      decisions: decisionsOf("ofFact"),
      supersededBy: async ({ row, scope }: Seen<Fact>, _, context) =>
        (await context.read("supersededBy", { view: scope.view, id: row.id })).map((each) => scope.seen(each)),
    },
    Supersession: {
      decision: ({ row, scope }: Seen<Supersession>) => scope.seen(row.decision),
      fact: ({ row, scope }: Seen<Supersession>) => scope.seen(row.fact),
    },
    Decision: {
      ...columns<Decision>("id", "kind", "status", "rule", "flags", "priority", "review", "batch", "score", "signals"),
      episode: ({ row, scope }: Seen<Decision>) => scope.find("episodesById", row.episode),
      history: ({ row, scope }: Seen<Decision>, args: PageArgs, context, info) =>
        connection(scope, args, info, (page) =>
          context.load(context.engine.reviews, "history", { ...page, id: row.id }),
        ),
      recordedAt: ({ row }: Seen<Decision>) => row.recordedFrom,
      effectiveAt: ({ row }: Seen<Decision>) => timeOrNull(row.at),
      loser: ({ row, scope }: Seen<Decision>) => side(scope, row.loserFact, row.loserClaim),
      winner: ({ row, scope }: Seen<Decision>) => side(scope, row.winnerFact, row.winnerClaim),
    },
    DecisionVerdict: { recordedAt: ({ at }: Review) => at },
    DecisionSide: {
      fact: ({ row, scope }: Side) => scope.find("factsById", row.fact),
      claim: ({ row, scope }: Side) => scope.find("claimsById", row.claim),
    },
  },
};
