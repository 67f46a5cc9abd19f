import { type Clocks, checkGroupCount, type Engine, ErstwhileError, type Principal, type View } from "@erstwhile/core";

/** One call in Graphiti's terms, whether it came by REST, MCP or the CLI. */
export interface Session {
  /** It holds the caller to their role and groups. */
  readonly engine: Engine;
  readonly principal: Principal;
  readonly signal?: AbortSignal;
}

/** A row, with the group and clocks at which it was read. */
export interface Found<Row> {
  readonly row: Row;
  readonly view: View;
}

/** The most results of one kind in an answer, as in a page of GraphQL. */
export const MOST_RESULTS = 500;
const MOST_GROUPS_SCANNED = 1000;

export async function viewsOf({ engine }: Session, groups: readonly string[], clocks: Clocks = {}): Promise<View[]> {
  const distinct = [...new Set(groups)];
  checkGroupCount(distinct.length);
  return Promise.all(distinct.map((group) => engine.graph.view({ group, ...clocks })));
}

/** Every group that the caller reaches, but for those that this ontology does not serve. `remedy` says how to name one. */
export async function everyView({ engine, principal }: Session, remedy: string, clocks: Clocks = {}): Promise<View[]> {
  const groups = principal.groups ? [...principal.groups] : await engine.graph.groups();
  if (groups.length > MOST_GROUPS_SCANNED) {
    const message = `There are ${groups.length} groups, and a call can look through at most ${MOST_GROUPS_SCANNED}. ${remedy}`;
    throw new ErstwhileError("LIMIT_EXCEEDED", message);
  }
  const views = await Promise.all(
    groups.map((group) =>
      engine.graph.view({ group, ...clocks }).catch((error: unknown) => {
        if (error instanceof ErstwhileError && error.code === "CONFLICT") return null;
        throw error;
      }),
    ),
  );
  return views.filter((view) => view !== null);
}
