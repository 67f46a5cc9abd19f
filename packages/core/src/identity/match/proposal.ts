/** One piece of evidence about a pair of entities. */
export type Signal = {
  readonly kind: "PRIOR" | "NAME" | "ATTRIBUTE" | "NEIGHBOURS" | "IDENTIFIER" | "KEY" | "TYPE" | "CAUTION" | "MODEL";
  /** The attribute, for ATTRIBUTE and IDENTIFIER. */
  readonly attribute: string | null;
  /** What was found, in words. It may quote both entities' names and values. */
  readonly detail: string;
  /** Log2 of the odds that it adds for (above zero) or against their being one. */
  readonly weight: number;
};

/** Two entities that may be one. */
export interface Proposal {
  readonly left: string;
  /** The newcomer. */
  readonly right: string;
  /** The probability that they are one, which follows from the sum of the signals' weights. */
  readonly score: number;
  readonly signals: readonly Signal[];
  readonly rule: "IDENTIFIER" | "SCORE" | "AMBIGUOUS";
  /** False leaves the question to a person. */
  readonly merge: boolean;
}
