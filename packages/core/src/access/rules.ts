import type { Engine } from "../engine.ts";
import type { View } from "../graph/view.ts";
import { type Principal, reaches } from "./principal.ts";
import { batchedRead, INTERNAL, inGroup, needs, Rule, type Rules, SHARED, signed } from "./rule.ts";

const reader = inGroup("reader");
const writer = inGroup("writer");
const reviewer = inGroup("reviewer");
const admin = inGroup("admin");

const search = needs("reader", ({ views }: { readonly views: readonly View[] }) => views.map(({ group }) => group));

function ofOwnGroups<Item>(groupOf: (item: Item) => string): Rule<readonly []> {
  return new Rule<readonly []>(
    (_, args) => args,
    async (principal: Principal, items: Promise<Item[]>) =>
      (await items).filter((item) => reaches(principal, groupOf(item))),
  );
}

function batchedReads<Name extends string>(...names: Name[]): Record<Name, typeof batchedRead> {
  return Object.fromEntries(names.map((name) => [name, batchedRead])) as Record<Name, typeof batchedRead>;
}

/** Who may call what. Every interface goes through this one table. */
export const RULES: Rules<Engine> = {
  ontology: SHARED,
  addFacts: writer,
  addEpisode: writer,
  endFact: writer,
  retractFact: writer,
  retractEpisode: writer,
  status: reader,
  close: INTERNAL,
  graph: {
    view: reader,
    status: reader,
    groups: ofOwnGroups((group: string) => group),
    listing: ofOwnGroups(({ group }: View) => group),
    each: INTERNAL,
    guardWith: INTERNAL,
    ...batchedReads("entitiesById", "entities", "aliases", "attributes", "attributeHistory", "summaries", "timelines"),
    ...batchedReads("factsById", "facts", "factVersions", "evidence", "supersededBy", "neighborhoods"),
    ...batchedReads("episodesById", "episodes", "entityEpisodes", "factEpisodes", "episodeClaims", "claimsById"),
    ...batchedReads("episodeFacts", "mentionNames", "decisionsById", "decisions"),
  },
  ingestion: {
    start: INTERNAL,
    stop: INTERNAL,
    addEpisode: writer,
    addEpisodes: writer,
    survey: INTERNAL,
    modelState: INTERNAL,
    retryEpisode: writer,
    retryFailedEpisodes: writer,
    reextractEpisodes: writer,
    awaitEpisode: reader,
    watchEpisode: reader,
    changes: reader,
    status: reader,
    extractions: batchedRead,
    threads: { summarize: writer, ...batchedReads("byName", "pages", "summaries", "unsummarized") },
  },
  imports: { run: writer },
  identity: {
    merge: signed,
    split: signed,
    rename: reviewer,
    retype: reviewer,
    ...batchedReads("mentionsOfEntities", "mentionsOfEpisodes", "mergedFrom", "keys"),
  },
  resolution: { start: INTERNAL, stop: INTERNAL, resolveEntities: reviewer, compareEntities: reader },
  reviews: {
    review: signed,
    reviewMany: signed,
    undo: signed,
    undoBatch: signed,
    preview: reader,
    previewUndo: reader,
    previewMerge: reader,
    ...batchedReads("queue", "countsByRule", "countsBySource", "history", "ofFact", "ofEntity"),
    ...batchedReads("beforeMerge", "mentionsOfOrigins", "claimsOfOrigins"),
  },
  forgetting: { eraseEpisode: admin, eraseEntity: admin, eraseGroup: admin },
  search: { start: INTERNAL, stop: INTERNAL, status: reader, search, context: search, similarEntities: reader },
  graphiti: batchedReads("factIds"),
  traversal: batchedReads("paths", "changes", "relationCounts", "typeCounts", "histograms", "slotVersions"),
  communities: {
    start: INTERNAL,
    stop: INTERNAL,
    build: admin,
    ...batchedReads("list", "byId", "members", "memberships", "buildsInEffect", "builds"),
  },
};
