import type { Preview, PreviewFact, VerdictInput } from "@erstwhile/core";
import { GROUP } from "../../arguments.ts";
import type { Module } from "../../module.ts";
import { VALID_TIME } from "../facts.ts";
import { timeOrNull } from "../values.ts";
import { received, type Sent, VALID_TO } from "./verdicts.ts";

interface Args {
  readonly group: string;
  readonly first?: number | null;
}

const FIRST = `"The most changes to list: 50 by default, and at most 500." first: Int`;

export const previews: Module = {
  typeDefs: `
    "What a write would do to the facts, from a dry run of it."
    type DecisionPreview {
      "Such as \\"Moves 14 facts, closes 2.\\""
      summary: String!
      counts: [DecisionEffectCount!]!
      "How many facts would change."
      totalCount: Int!
      "Those that change what is true come before those that only move."
      changes: [DecisionPreviewChange!]!
    }
    enum DecisionEffect {
      "It ends sooner." CLOSED
      "It ends later, or no longer ends." EXTENDED
      REMOVED
      ADDED
      "Its start, attributes or dispute change." REVISED
      "It becomes part of another fact." JOINED
      "One of its ends becomes another entity." MOVED
    }
    type DecisionEffectCount { effect: DecisionEffect!, count: Int! }
    type DecisionPreviewChange { effects: [DecisionEffect!]!, before: DecisionPreviewFact, after: DecisionPreviewFact }
    "Its ends are given by id and name, since they may not exist yet."
    type DecisionPreviewFact {
      id: ID!
      subjectId: ID!
      subjectName: String!
      relation: String!
      objectId: ID!
      objectName: String!
      sentence: String!
      attributes: JSON!
      ${VALID_TIME}
      disputed: Boolean!
    }

    extend type Query {
      previewDecision(${GROUP}, id: ID!, verdict: Verdict!, ${VALID_TO}, ${FIRST}): DecisionPreview!
      previewDecisions(${GROUP}, verdicts: [VerdictInput!]!, ${FIRST}): DecisionPreview!
      previewMerge(${GROUP}, ids: [ID!]!, ${FIRST}): DecisionPreview!
      previewUndo(${GROUP}, id: ID!, ${FIRST}): DecisionPreview!
    }`,
  resolvers: {
    Query: {
      previewDecision: (_, args: Args & VerdictInput, { engine }) =>
        engine.reviews.preview({ ...args, verdicts: [args] }),
      previewDecisions: (_, args: Args & { verdicts: Sent<VerdictInput>[] }, { engine }) =>
        engine.reviews.preview({ ...args, verdicts: args.verdicts.map(received) }),
      previewMerge: (_, args: Args & { ids: string[] }, { engine }) => engine.reviews.previewMerge(args),
      previewUndo: (_, args: Args & { id: string }, { engine }) => engine.reviews.previewUndo(args),
    },
    DecisionPreview: {
      counts: ({ counts }: Preview) =>
        Object.entries(counts).flatMap(([effect, count]) => (count > 0 ? { effect, count } : [])),
    },
    DecisionPreviewFact: {
      subjectId: ({ subject }: PreviewFact) => subject,
      objectId: ({ object }: PreviewFact) => object,
      validFrom: ({ validFrom }: PreviewFact) => timeOrNull(validFrom),
      validTo: ({ validTo }: PreviewFact) => timeOrNull(validTo),
    },
  },
};
