import type { AddFactsInput, AddFactsResult, EndFactInput, RetractFactInput } from "@erstwhile/core";
import { GROUP } from "../arguments.ts";
import type { Context, Seen } from "../context.ts";
import { columns, type Module } from "../module.ts";

type Written = Seen<Pick<AddFactsResult, "episode">>;

export async function addFacts(input: AddFactsInput, context: Context): Promise<Seen<AddFactsResult>> {
  const row = await context.engine.addFacts(input);
  return { row, scope: await context.committed(input.group, row.recordedAt) };
}

const EPISODE = `
  "Idempotency key: the same key and content again is a no-op, other content is a CONFLICT."
  key: String
  "When it was said. By default, the time of receipt."
  referenceTime: DateTime`;

/** The fields of an episode that is not only an edit. */
export const DESCRIBED_EPISODE = `
  ${EPISODE}
  "The episode's name."
  name: String
  sourceDescription: String
  speaker: String
  "The speaker's role."
  role: String
  thread: String
  metadata: JSON`;

const payload = {
  ...columns<AddFactsResult>("recordedAt"),
  episode: ({ row, scope }: Written): unknown => scope.seen(row.episode),
};

export const writes: Module = {
  typeDefs: `
    input EntityInput {
      type: String!
      name: String!
      "The caller's own id. In one group and type, equal keys are one entity."
      key: String
      attributes: JSON
      "When the attributes took these values. By default, when the episode was stated."
      attributesFrom: DateTime
    }
    input FactInput {
      subject: EntityInput!
      relation: String!
      object: EntityInput!
      sentence: String
      "The words of the episode's content that support it."
      quote: String
      validFrom: DateTime
      validTo: DateTime
      attributes: JSON
    }
    input AddFactsInput {
      ${GROUP}
      ${DESCRIBED_EPISODE}
      "The text that the facts came from. By default, their sentences."
      content: String
      entities: [EntityInput!]
      facts: [FactInput!]
    }

    type Commit { recordedAt: DateTime! }
    type AddFactsPayload {
      episode: Episode!
      recordedAt: DateTime!
      "What each of \`input.entities\` resolved to, in order."
      entities: [Entity!]!
    }
    type EndFactPayload {
      episode: Episode!
      recordedAt: DateTime!
      "The fact as it now stands. Null if it has become part of another."
      fact: Fact
    }

    extend type Mutation {
      "Typed facts: no model call; all or nothing; visible on return."
      addFacts(input: AddFactsInput!): AddFactsPayload!
      "Says that a fact stopped being true at \`validTo\`. It can move an end either way."
      endFact(${GROUP}, ${EPISODE}, id: ID!, validTo: DateTime!): EndFactPayload!
      "Says that a fact was never true. An earlier \`knownAt\` still shows it."
      retractFact(${GROUP}, id: ID!): Commit!
    }`,
  resolvers: {
    Mutation: {
      addFacts: (_, { input }: { input: AddFactsInput }, context) => addFacts(input, context),
      endFact: async (_, input: EndFactInput, context) => {
        const result = await context.engine.endFact(input);
        return (await context.committed(input.group, result.recordedAt)).seen({ ...result, id: input.id });
      },
      retractFact: (_, input: RetractFactInput, { engine }) => engine.retractFact(input),
    },
    AddFactsPayload: {
      ...payload,
      entities: ({ row, scope }: Seen<AddFactsResult>) => row.entities.map((id) => scope.entity(id)),
    },
    EndFactPayload: { ...payload, fact: ({ row, scope }: Seen<{ id: string }>) => scope.find("factsById", row.id) },
  },
};
