import { type Episode, excerptOf, type Hit } from "@erstwhile/core";
import type { Context, Seen } from "../../context.ts";
import type { Module, Resolver } from "../../module.ts";

const SHARED = `
  "The sum of the contributions in \`explanation\`. Higher is better."
  score: Float!
  explanation: [SearchSignal!]!
  group: ID!`;

export function seen<Row>({ row, view }: Pick<Hit<Row>, "row" | "view">, context: Context): Seen<Row> {
  return { row, scope: context.scopeOf(view) };
}

function hitOf(field: string): Record<string, Resolver> {
  return {
    [field]: (hit: Hit<unknown>, _, context) => seen(hit, context),
    explanation: ({ signals }: Hit<unknown>) => signals,
    group: ({ view }: Hit<unknown>) => view.group,
  };
}

export const hits: Module = {
  typeDefs: `
    type FactHit { ${SHARED} fact: Fact! }
    type EntityHit { ${SHARED} entity: Entity! }
    type EpisodeHit { ${SHARED} episode: Episode!, "The passage that matched best." excerpt: String! }
    "One reason for a score."
    type SearchSignal {
      "KEYWORD, VECTOR, GRAPH, NEIGHBORS, SPEAKER, LENGTH, DISTANCE, MENTIONS, REDUNDANCY or CROSS_ENCODER."
      kind: String!
      "What was measured, such as a BM25 score, a cosine or a number of hops."
      value: Float!
      "Its part of the score."
      contribution: Float!
    }
    type CommunityHit { ${SHARED} community: Community! }`,
  resolvers: {
    FactHit: hitOf("fact"),
    EntityHit: hitOf("entity"),
    EpisodeHit: { ...hitOf("episode"), excerpt: ({ row, part }: Hit<Episode>) => excerptOf(row, part) },
    CommunityHit: hitOf("community"),
  },
};
