import { type Recorded, recorded, type Tables } from "../table.ts";

export type DecisionKind = "MERGE" | "INVALIDATION";
export type DecisionStatus = "PENDING" | "APPLIED" | "APPROVED" | "REJECTED" | "UNDONE";
/** A rival's start, an extracted ending, a later statement about the same start, a stale sighting, or a tie. */
export type InvalidationRule = "RIVAL" | "ENDING" | "CORRECTION" | "STALE_SIGHTING" | "TIE";
/**
 * A shared identifier, a bare name that fits several origins of one entity, a score, a mention that fits several
 * entities, a person's merge, or a person's split.
 */
export type MergeRule = "IDENTIFIER" | "NAME" | "SCORE" | "AMBIGUOUS" | "MANUAL" | "SPLIT";
/** MOOT marks an approved invalidation that the claims no longer lead to. The others call for attention. */
export type DecisionFlag = "OVERRODE_STATED_DATE" | "RESTS_ON_INFERRED_DATE" | "CLOSED_MANY_FACTS" | "MOOT";

/** One piece of evidence about whether two entities are the same. */
export interface Signal {
  readonly kind: string;
  /** Its share of the score, in bits of log odds. Below zero it counts against. */
  readonly weight: number;
  /** In plain words. */
  readonly detail: string;
}

/** What a person said of a decision. */
export interface Review {
  readonly verdict: string;
  readonly by: string | null;
  readonly note: string | null;
  /** The commit that recorded it. Later versions of the decision may carry it on. */
  readonly at: number;
}

export interface DecisionRow extends Recorded {
  readonly id: string;
  readonly kind: DecisionKind;
  readonly status: DecisionStatus;
  readonly rule: InvalidationRule | MergeRule;
  readonly flags: readonly DecisionFlag[];
  /** The triple that an invalidation shortened, withdrew or tied. For a merge, its pair of origins. */
  readonly about: string;
  /** The moment in the world at which it takes effect. BEGINNING for a merge. */
  readonly at: number;
  /** Null when the claim was withdrawn before it had made a fact. */
  readonly loserFact: string | null;
  readonly loserClaim: string | null;
  /** Null when the winner is an ending. */
  readonly winnerFact: string | null;
  readonly winnerClaim: string | null;
  /** The two origins that a merge is about. The right one is the newcomer. */
  readonly leftOrigin: string | null;
  readonly rightOrigin: string | null;
  /** The probability that they are the same. */
  readonly score: number | null;
  readonly signals: readonly Signal[];
  /** The episode that gave rise to it. */
  readonly episode: string | null;
  /** How much it needs a person, from impact and doubt. Null when it is not in the queue. */
  readonly priority: number | null;
  readonly review: Review | null;
  /** Shared by the decisions that one request made or judged, which are undone as one. */
  readonly batch: string | null;
}

/**
 * What a person's standing word on an invalidation means to a refold. It is anchored by a claim of each side, and
 * follows them when they move to other triples.
 */
export interface VerdictRow {
  readonly decision: string;
  /** A truce makes the two sides no longer rivals. An approval lends its decision to the invalidation between them. */
  readonly effect: "truce" | "approval" | "none";
  readonly at: number;
  readonly loserClaim: string;
  readonly loserTriple: string;
  readonly winnerClaim: string;
  readonly winnerTriple: string;
  /** The disagreements on attributes that it allows, as `conflictsOf` names them. */
  readonly conflicts: readonly string[];
  /** The episode in which it stated another end. */
  readonly episode: string | null;
}

/** A claim that a verdict keeps out of the fold. */
export interface WithdrawalRow {
  readonly decision: string;
  readonly claim: string;
}

export interface DecisionRows {
  decisions: DecisionRow;
  verdicts: VerdictRow;
  withdrawals: WithdrawalRow;
}

export const decisionTables = {
  decisions: {
    columns: {
      id: "text",
      kind: "text",
      status: "text",
      rule: "text",
      flags: "json",
      about: "text",
      at: "number",
      loserFact: "text?",
      loserClaim: "text?",
      winnerFact: "text?",
      winnerClaim: "text?",
      leftOrigin: "text?",
      rightOrigin: "text?",
      score: "number?",
      signals: "json",
      episode: "text?",
      priority: "number?",
      review: "json",
      batch: "text?",
      ...recorded,
    },
    indexes: {
      key: ["id", "recordedFrom"],
      byAbout: ["about", "recordedTo", "at"],
      byLoser: ["loserFact"],
      byWinner: ["winnerFact"],
      byEpisode: ["episode"],
      byQueue: ["recordedTo", "rule", "priority", "id", "recordedFrom"],
      byLeft: ["leftOrigin", "recordedTo"],
      byRight: ["rightOrigin", "recordedTo"],
      byBatch: ["batch", "recordedTo"],
      byTime: ["recordedTo", "status", "kind", "recordedFrom", "id"],
    },
  },
  verdicts: {
    columns: {
      decision: "text",
      effect: "text",
      at: "number",
      loserClaim: "text",
      loserTriple: "text",
      winnerClaim: "text",
      winnerTriple: "text",
      conflicts: "json",
      episode: "text?",
    },
    indexes: {
      key: ["decision"],
      byLoserTriple: ["loserTriple"],
      byLoserClaim: ["loserClaim"],
      byWinnerClaim: ["winnerClaim"],
    },
  },
  withdrawals: {
    columns: { decision: "text", claim: "text" },
    indexes: { key: ["decision", "claim"], byClaim: ["claim"] },
  },
} as const satisfies Tables<DecisionRows>;
