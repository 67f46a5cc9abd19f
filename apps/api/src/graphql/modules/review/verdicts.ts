import { type Batch, type DecisionRef, parseMoment, type Signed, type VerdictInput } from "@erstwhile/core";
import { GROUP } from "../../arguments.ts";
import type { Context, Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";

/** As it arrives, with `seenAt` as text. */
export type Sent<Input> = Omit<Input, "seenAt"> & { readonly seenAt?: string | null };

export function received<Input extends Sent<DecisionRef>>(
  input: Input,
): Omit<Input, "seenAt"> & Pick<DecisionRef, "seenAt"> {
  return { ...input, seenAt: input.seenAt ? parseMoment(input.seenAt).at : null };
}

async function payload<Row>(row: Row, group: string, recordedAt: number, context: Context): Promise<Seen<Row>> {
  return { row, scope: await context.committed(group, recordedAt) };
}

export const VALID_TO = `"With ENDED_ON_DATE, when the old fact ended." validTo: DateTime`;
const SEEN_AT = `"The decision's \`recordedAt\` when you read it. If it has changed since, this is a CONFLICT." seenAt: DateTime`;
const NOTE = `"Why." note: String`;

export const verdicts: Module = {
  typeDefs: `
    enum Verdict {
      "A merge: they are the same. An invalidation: it is right. A tie: the winner stands alone." APPROVE
      "A merge: they are not the same. An invalidation: both are true, or the ending is wrong." REJECT
      "Changes nothing, and sends it to the end of the queue." UNSURE
      "The old fact ended at \`validTo\` instead." ENDED_ON_DATE
      "The loser was never true." OLD_NEVER_TRUE
      "The winner is wrong." NEW_IS_WRONG
    }
    input VerdictInput { id: ID!, verdict: Verdict!, ${VALID_TO}, ${SEEN_AT} }
    type DecisionBatch {
      "What \`undoDecisions\` takes. Null after an undo, and when every verdict already stood."
      id: ID
      recordedAt: DateTime!
      decisions: [Decision!]!
    }

    extend type Mutation {
      "Gives a verdict. To replace another one, send \`seenAt\`."
      reviewDecision(${GROUP}, id: ID!, verdict: Verdict!, ${VALID_TO}, ${SEEN_AT}, ${NOTE}): Decision!
      "Up to 2,000 verdicts, all or nothing."
      reviewDecisions(${GROUP}, verdicts: [VerdictInput!]!, ${NOTE}): DecisionBatch!
      "Takes back the verdict on a decision or, if it has none, the decision itself, with all that it caused."
      undoDecision(${GROUP}, id: ID!, ${SEEN_AT}, ${NOTE}): Decision!
      "Undoes the decisions of a batch, apart from those that have been judged again."
      undoDecisions(${GROUP}, batch: ID!, ${NOTE}): DecisionBatch!
    }`,
  resolvers: {
    Mutation: {
      reviewDecision: async (_, args: Signed & Sent<VerdictInput>, context) => {
        const decision = await context.engine.reviews.review(received(args));
        return payload(decision, args.group, decision.recordedFrom, context);
      },
      reviewDecisions: async (_, args: Signed & { verdicts: Sent<VerdictInput>[] }, context) => {
        const batch = await context.engine.reviews.reviewMany({ ...args, verdicts: args.verdicts.map(received) });
        return payload(batch, args.group, batch.recordedAt, context);
      },
      undoDecision: async (_, args: Signed & Sent<DecisionRef>, context) => {
        const decision = await context.engine.reviews.undo(received(args));
        return payload(decision, args.group, decision.recordedFrom, context);
      },
      undoDecisions: async (_, args: Signed & { batch: string }, context) => {
        const batch = await context.engine.reviews.undoBatch(args);
        return payload(batch, args.group, batch.recordedAt, context);
      },
    },
    DecisionBatch: {
      ...columns<Batch>("id", "recordedAt"),
      decisions: ({ row, scope }: Seen<Batch>) => row.decisions.map((decision) => scope.seen(decision)),
    },
  },
};
