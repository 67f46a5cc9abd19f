import type {
  MergeEntitiesInput,
  RenameEntityInput,
  RetractEpisodeInput,
  RetypeEntityInput,
  SplitEntityInput,
  SplitResult,
} from "@erstwhile/core";
import { GROUP } from "../../arguments.ts";
import type { Seen } from "../../context.ts";
import { columns, type Module } from "../../module.ts";

const NOTE = `"Why, for the log." note: String`;

export const edits: Module = {
  typeDefs: `
    type SplitEntityPayload {
      "Undo it to put the mentions back."
      decision: Decision!
      "The entity that the mentions now make."
      entity: Entity!
      "The entity that they left."
      rest: Entity!
      recordedAt: DateTime!
    }
    type RenameEntityPayload {
      entity: Entity!
      "Retract it to undo the rename."
      episode: Episode!
      recordedAt: DateTime!
    }
    type RetypeEntityPayload { entity: Entity!, recordedAt: DateTime! }

    extend type Mutation {
      "Makes entities of one type into one. Each of their ids keeps resolving, to the survivor."
      mergeEntities(${GROUP}, ids: [ID!]!, "Entities that are not the same as these, for good." apart: [ID!], ${NOTE}): Decision!
      "Makes some of an entity's mentions, with their claims, an entity of their own."
      splitEntity(${GROUP}, mentions: [ID!]!, ${NOTE}): SplitEntityPayload!
      "The old name stays as an alias, and is shown before \`from\`."
      renameEntity(${GROUP}, id: ID!, name: String!, from: DateTime): RenameEntityPayload!
      "Refused if the entity has a fact or an attribute that the new type does not allow."
      retypeEntity(${GROUP}, id: ID!, type: String!): RetypeEntityPayload!
      "Refolds from the evidence that is left. An earlier \`knownAt\` still shows what the episode said."
      retractEpisode(${GROUP}, id: ID!): Commit!
    }`,
  resolvers: {
    Mutation: {
      mergeEntities: async (_, input: MergeEntitiesInput, context) => {
        const { decision, recordedAt } = await context.engine.identity.merge(input);
        return (await context.committed(input.group, recordedAt)).find("decisionsById", decision);
      },
      splitEntity: async (_, input: SplitEntityInput, context) => {
        const result = await context.engine.identity.split(input);
        return (await context.committed(input.group, result.recordedAt)).seen(result);
      },
      renameEntity: async (_, input: RenameEntityInput, context) => {
        const result = await context.engine.identity.rename(input);
        return (await context.committed(input.group, result.recordedAt)).seen({ ...result, entity: input.id });
      },
      retypeEntity: async (_, input: RetypeEntityInput, context) => {
        const result = await context.engine.identity.retype(input);
        return (await context.committed(input.group, result.recordedAt)).seen({ ...result, entity: input.id });
      },
      retractEpisode: (_, input: RetractEpisodeInput, { engine }) => engine.retractEpisode(input),
    },
    SplitEntityPayload: {
      ...columns<SplitResult>("recordedAt"),
      entity,
      rest: ({ row, scope }: Seen<SplitResult>) => scope.entity(row.rest),
      decision: ({ row, scope }: Seen<SplitResult>) => scope.find("decisionsById", row.decision),
    },
    RenameEntityPayload: {
      ...columns<SplitResult>("recordedAt"),
      entity,
      episode: ({ row, scope }: Seen<{ episode: string }>) => scope.find("episodesById", row.episode),
    },
    RetypeEntityPayload: { ...columns<SplitResult>("recordedAt"), entity },
  },
};

function entity({ row, scope }: Seen<{ entity: string }>): unknown {
  return scope.entity(row.entity);
}
