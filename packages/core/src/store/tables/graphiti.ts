import type { GraphitiReport } from "../../graphiti/report.ts";
import type { Tables } from "../table.ts";

/** A claim that was made from one of Graphiti's edges. Facts can change their ids, so it is the claim that is kept. */
export interface GraphitiClaimRow {
  readonly uuid: string;
  readonly claim: string;
  readonly episode: string;
}

/** How far the migration from Graphiti has got. A group has at most one. */
export interface GraphitiProgressRow {
  readonly id: 0;
  /** A digest of the source's ids and dates. */
  readonly source: string;
  readonly ontology: string;
  /** How many steps of the plan are done. */
  readonly done: number;
  /** The group's latest commit after those steps. */
  readonly latest: number;
  readonly finished: boolean;
  readonly report: GraphitiReport;
}

export interface GraphitiRows {
  graphitiClaims: GraphitiClaimRow;
  graphitiProgress: GraphitiProgressRow;
}

export const graphitiTables = {
  graphitiClaims: {
    columns: { uuid: "text", claim: "text", episode: "text" },
    indexes: { key: ["uuid", "claim"], byClaim: ["claim"] },
  },
  graphitiProgress: {
    columns: {
      id: "number",
      source: "text",
      ontology: "text",
      done: "number",
      latest: "number",
      finished: "boolean",
      report: "json",
    },
    indexes: { key: ["id"] },
    opaque: ["report"],
  },
} as const satisfies Tables<GraphitiRows>;
