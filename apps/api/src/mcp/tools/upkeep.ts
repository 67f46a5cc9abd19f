import { authorize, type Community, ErstwhileError, type Page, quoted } from "@erstwhile/core";
import pluralize from "pluralize";
import { z } from "zod";
import { MOST_RESULTS } from "../../graphiti/session.ts";
import { defineTool, groupId, groupIds, groupsOf, type Tool, viewsFor } from "../tool.ts";

export const summarizeSaga: Tool = defineTool({
  name: "summarize_saga",
  description:
    "Bring the summary of a saga up to date, and return it. A saga is the episodes that were added under one name.",
  role: "writer",
  input: { saga_name: z.string(), group_id: groupId },
  async run({ engine, group: byDefault }, args) {
    const group = args.group_id || byDefault;
    const { threads } = engine.ingestion;
    const { name } = await threads.summarize({ group, name: args.saga_name });
    const [summary] = await threads.summaries([{ view: await engine.graph.view({ group }), id: name }]);
    return { message: "The summary is up to date.", uuid: name, name, summary: summary ?? "" };
  },
});

export const buildCommunities: Tool = defineTool({
  name: "build_communities",
  description: "Divide entities into closely related communities, and describe each. This reads the whole group.",
  role: "admin",
  input: { group_ids: groupIds },
  async run(session, args) {
    const { communities } = session.engine;
    authorize(session.principal, "admin", groupsOf(session, args));
    for (const { group } of await viewsFor(session, args)) await communities.build({ group });
    const listed: object[] = [];
    let memberships = 0;
    for (const view of await viewsFor(session, args)) {
      let page: Page<Community> | undefined;
      do {
        [page] = await communities.list([{ view, first: MOST_RESULTS, after: page?.cursor(MOST_RESULTS - 1) }]);
        const nodes = page?.nodes ?? [];
        listed.push(...nodes.map(({ id, name, summary }) => ({ uuid: id, name, group_id: view.group, summary })));
        const members = await communities.members(nodes.map((community) => ({ view, community, first: 0 })));
        for (const size of await Promise.all(members.map((each) => each.count()))) memberships += size;
      } while (page?.hasNextPage);
    }
    return {
      message: `Built ${pluralize("community", listed.length, true)}.`,
      community_count: listed.length,
      edge_count: memberships,
      communities: listed.slice(0, MOST_RESULTS),
    };
  },
});

export const getStatus: Tool = defineTool({
  name: "get_status",
  description: "Check that memory is working, and whether episodes are still waiting to be read.",
  role: "reader",
  input: { group_id: groupId },
  async run({ engine, group: byDefault }, args) {
    const group = args.group_id || byDefault;
    try {
      const { pendingEpisodes, episodesAwaitingModel, failedEpisodes, notice, embedder } = await engine.status(group);
      const waiting = pendingEpisodes + episodesAwaitingModel;
      const counts = `The group ${quoted(group)} has ${pluralize("episode", waiting, true)} waiting and ${failedEpisodes} failed.`;
      const message = [counts, notice, embedder.notice].filter(Boolean).join(" ");
      return { status: "ok", message, pending_episodes: waiting, failed_episodes: failedEpisodes };
    } catch (error) {
      if (error instanceof ErstwhileError) return { status: "error", message: error.message };
      throw error;
    }
  },
});
