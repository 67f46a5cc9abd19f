import type { Claim, Episode } from "@erstwhile/core";
import { PAGE } from "../arguments.ts";
import { pageOfId } from "../connection.ts";
import type { Seen } from "../context.ts";
import type { Module, Resolver } from "../module.ts";

const OPENING = 200;

function nameOf(end: "subjectMention" | "objectMention"): Resolver {
  return ({ row, scope }: Seen<Claim>, _, context) => {
    const id = row[end];
    return id === null ? null : context.read("mentionNames", { view: scope.view, id });
  };
}

export const episodeClaims: Module = {
  typeDefs: `
    extend type Episode {
      "The first ${OPENING} characters of its content, for lists."
      opening: String!
      "What it says. Claims that were retracted, or replaced by a later extraction, have a \`retractedAt\`."
      claims(${PAGE}): EpisodeClaimConnection!
    }
    extend type EpisodeClaim {
      "As the episode spelt it."
      subjectName: String!
      "Null for a claim about an attribute."
      objectName: String
    }`,
  resolvers: {
    Episode: {
      claims: pageOfId("episodeClaims"),
      opening: ({ row }: Seen<Episode>) => [...row.content.slice(0, 2 * OPENING)].slice(0, OPENING).join(""),
    },
    EpisodeClaim: { subjectName: nameOf("subjectMention"), objectName: nameOf("objectMention") },
  },
};
