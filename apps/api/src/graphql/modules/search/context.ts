import type { ContextRequest, SearchContext } from "@erstwhile/core";
import type { Module } from "../../module.ts";
import { requestOf, SEARCH_ARGUMENTS, type SearchArgs } from "./arguments.ts";
import { seen } from "./hits.ts";

type ContextArgs = SearchArgs & Pick<ContextRequest, "query" | "messages" | "maxTokens">;

export const context: Module = {
  typeDefs: `
    type SearchContext {
      "Dated and cited, ready for a prompt. Empty when nothing was found."
      text: String!
      "Of \`text\`, by OpenAI's o200k tokenizer. Never more than \`maxTokens\`."
      tokens: Int!
      "Whether the budget left out a hit."
      truncated: Boolean!
      facts: [FactHit!]!
      entities: [EntityHit!]!
      episodes: [EpisodeHit!]!
      "What the text cites: [E1] is the first of these."
      sources: [Episode!]!
    }
    input SearchContextInput { speaker: String, content: String! }
    extend type Query {
      "The facts, entities and excerpts that bear on a question or a conversation, within a budget of tokens."
      context(
        "Either this or \`messages\`." query: String
        "A conversation, the latest last. The last four count." messages: [SearchContextInput!]
        "1,500 by default, and from 50 to 32,000." maxTokens: Int
        ${SEARCH_ARGUMENTS}
      ): SearchContext!
    }`,
  resolvers: {
    Query: {
      context: async (_, args: ContextArgs, context) => {
        const { query, messages, maxTokens } = args;
        return context.engine.search.context({ ...(await requestOf(args, context)), query, messages, maxTokens });
      },
    },
    SearchContext: { sources: ({ sources }: SearchContext, _, context) => sources.map((each) => seen(each, context)) },
  },
};
