// The names that generated names stay clear of. Some have no use yet: they are held so that a new feature never renames
// a user's type or field. A feature picks its names from these lists, and adding to them breaks users' queries.

function list(names: string): readonly string[] {
  return names.trim().split(/\s+/);
}

/** A type named `T` also owns `T` followed by each of these. */
export const TYPE_SUFFIXES = ["", ...list("Connection Edge Where ListWhere Filter Sort Input Payload Hit")];

/** Each is reserved with all of `TYPE_SUFFIXES`. */
export const RESERVED_TYPES = list(`
  Query Mutation Subscription String Int Float Boolean ID Long Date DateTime JSON PageInfo Interval Validity Precision
  SortDirection TimelineEntry Supersession Commit Verdict Neighborhood RelationCount TypeCount
  Entity GenericEntity EntityRef EntityMention EntityComparison EntityChange EntityPath EntityRanker EntitySummary
  AttributeValue AttributeDefinition AttributeChange AttributeKind
  Fact GenericFact FactEvidence FactChange FactChangeKind FactHistogram FactHistogramBucket FactDirection FactOrder
  Episode EpisodeSource EpisodeStatus EpisodeClaim EpisodeClaimKind EpisodeMention EpisodeMessage EpisodeMetadata
  EpisodeThread EpisodeExcerpt EpisodeRejection EpisodeExtraction EpisodeUsage TokenUsage ExtractionOptions
  Decision DecisionKind DecisionStatus DecisionRule DecisionFlag DecisionSide DecisionScore DecisionSignal DecisionActor
  DecisionPreview DecisionCount DecisionCounts DecisionVerdict DecisionBatch DecisionOrder DecisionSource
  DecisionKindCount DecisionRuleCount DecisionSourceCount DecisionEffect DecisionEffectCount DecisionPreviewChange
  DecisionPreviewFact DecisionMergeSide DecisionAdvice EntityComparisonOutcome
  Community CommunityBuild CommunityLink
  Search SearchResults SearchRecipe SearchRanker SearchMethod SearchOptions SearchExplanation SearchSignal SearchContext
  Ontology OntologyEntityType OntologyRelation OntologyCardinality OntologyChange
  GroupInfo GroupStatus GroupCounts GroupUsage GroupChange ModelStatus EmbedderStatus
  GraphChange GraphChangeKind GraphPath GraphPaths GraphClocks GraphEvent GraphExport GraphExportFormat GraphImport
  GraphImportFormat GraphImportMapping GraphImportReport GraphImportReject ErasureReceipt
  AccessKey AccessRole AccessViewer ServerInfo ServerLimits
  AddFacts AddEpisode AddEpisodes EndFact RetractFact RetractEpisode ReviewDecision ReviewDecisions MergeEntities
  SplitEntity RenameEntity RetypeEntity
`);

export const RESERVED_QUERIES = list(`
  entity entities fact facts episode episodes decision decisions community communities thread threads
  groups ontology status neighborhood paths timeline changes search context viewer serverInfo accessKeys
  compareEntities previewMerge previewDecision decisionCounts factHistogram awaitEpisode exportGraph graphImport
  groupCounts slotVersions communityBuilds reviewQueue previewDecisions previewUndo
`);

/** Generated mutations all start with `add`, so no other needs to be held. */
export const RESERVED_MUTATIONS = list("addFacts addEntities addEpisode addEpisodes addMessages addThread");

/** In a variable, graphql-js takes the inherited member for the value of an input field with one of these names. */
export const RESERVED_INPUT_FIELDS = list(
  "constructor toString toLocaleString valueOf hasOwnProperty isPrototypeOf propertyIsEnumerable",
);

/** A field, its filter and its input have one name, so each list covers all three. */
const RESERVED_IN_FILTERS = [...RESERVED_INPUT_FIELDS, ...list("and or not")];

export const RESERVED_ENTITY_FIELDS = [
  ...RESERVED_IN_FILTERS,
  ...list("key attributesFrom"),
  ...list(`
    id type name summary attributes attributeHistory nameHistory alias aliases entityKeys facts timeline episodes
    entityMentions relationCounts neighborhood communities decisions mergedFrom mergedInto recordedFrom recordedTo groupId
  `),
];

export const RESERVED_FACT_FIELDS = [
  ...RESERVED_IN_FILTERS,
  ...list("quote during"),
  ...list(`
    id relation subject object other entity subjectWhere objectWhere otherWhere sentence attributes disputed validity
    validFrom validFromPrecision validFromInferred validTo validToPrecision recordedFrom recordedTo
    versions evidence episodes supersededBy supersededFacts decisions groupId
  `),
];

export const RESERVED_ENUM_VALUES = list("true false null");
