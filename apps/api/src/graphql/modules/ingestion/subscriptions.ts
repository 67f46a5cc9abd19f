import { badInput, type CommitKind, type Episode, type EpisodeId, type FeedEvent, parseMoment } from "@erstwhile/core";
import { GROUP, type RootArgs } from "../../arguments.ts";
import type { Context, Seen } from "../../context.ts";
import { columns, type Module, type Resolver } from "../../module.ts";
import { timeOrNull } from "../values.ts";
import { seenEpisodes } from "./queue.ts";

type Open<Args, Event> = (args: Args, context: Context, signal: AbortSignal) => Promise<AsyncGenerator<Event>>;

function subscription<Args, Event>(
  open: Open<Args, Event>,
  show: (event: Event, args: Args, context: Context) => Promise<unknown>,
): Resolver {
  const subscribe = async (_: unknown, args: Args, context: Context): Promise<AsyncIterableIterator<Event>> => {
    const leaving = new AbortController();
    const events = await open(args, context, leaving.signal);
    const iterator: AsyncIterableIterator<Event> = {
      [Symbol.asyncIterator]: () => iterator,
      next: () => events.next(),
      // A generator that is waiting would not see `return` until its next event.
      return: () => {
        leaving.abort();
        return events.return(undefined);
      },
    };
    return iterator;
  };
  const resolve = (event: Event | undefined, args: Args, context: Context): Promise<unknown> => {
    if (!event) throw badInput("A subscription is served as server-sent events. Send Accept: text/event-stream.");
    return show(event, args, context);
  };
  return Object.assign(resolve, { subscribe });
}

const ABOUT_EPISODES: readonly CommitKind[] = [
  "ADD_FACTS",
  "ADD_EPISODE",
  "EXTRACTION",
  "REQUEUE",
  "END_FACT",
  "RETRACT_EPISODE",
];

export const subscriptions: Module = {
  typeDefs: `
    "One commit."
    type GraphEvent {
      "Give the last one that you handled as \`after\` to resume."
      recordedAt: DateTime!
      "That of the event before it, or where the feed started."
      previous: DateTime
      "Such as ADD_FACTS, ADD_EPISODE, EXTRACTION, RETRACT_FACT or MERGE."
      kind: String!
      "The ids of the episodes, fact, entity or decision that it concerns."
      about: [ID!]!
      "Those that are episodes, as of this commit."
      episodes: [Episode!]!
    }
    extend type Subscription {
      "The episode now, and at each change of status until it is DONE, FAILED or RETRACTED."
      episodeStatus(${GROUP}, id: ID!): Episode!
      "Every commit of any process, in order."
      changes(${GROUP}, "By default, the latest commit." after: DateTime): GraphEvent!
    }`,
  resolvers: {
    Subscription: {
      episodeStatus: subscription<EpisodeId, Episode>(
        async (args, { engine: { ingestion } }, signal) => {
          // An unknown id is refused here, where the error can still reach the caller.
          await ingestion.awaitEpisode({ ...args, timeoutMs: 0 });
          return ingestion.watchEpisode(args, signal);
        },
        async (episode, { group }, context) => (await seenEpisodes(group, [episode], context))[0],
      ),
      changes: subscription<RootArgs & { readonly after?: string | null }, FeedEvent>(
        async ({ group, after }, { engine }, signal) => {
          const { knownAt } = await engine.graph.view({ group });
          return engine.ingestion.changes({ group, after: after ? parseMoment(after).at : knownAt }, signal);
        },
        async (change, { group }, context) => (await context.committed(group, change.recordedAt)).seen(change),
      ),
    },
    GraphEvent: {
      ...columns<FeedEvent>("recordedAt", "kind", "about"),
      previous: ({ row }: Seen<FeedEvent>) => timeOrNull(row.previous),
      episodes: async ({ row, scope }: Seen<FeedEvent>) => {
        const ids = ABOUT_EPISODES.includes(row.kind) ? row.about : [];
        return (await Promise.all(ids.map((id) => scope.find("episodesById", id)))).filter(Boolean);
      },
    },
  },
};
