import type { FactWhere, NeighborhoodQueryVariables, PathsQueryVariables } from "../api/generated.ts";
import type { Scope } from "../shell/scope.ts";
import type { View } from "./view.ts";

/** The facts that pass the filters. The `spared` entities need not be of a chosen type. */
export function filterOf({ relation, type }: View, spared: string[]): FactWhere {
  const end = { or: [{ type: { in: type } }, { id: { in: spared } }] };
  return {
    ...(relation.length > 0 && { relation: { in: relation } }),
    ...(type.length > 0 && { subjectWhere: end, objectWhere: end }),
  };
}

/** An entity's facts that pass the filters. */
export function factsOf(view: View, entity: string): FactWhere {
  return { entity, ...filterOf(view, [entity]) };
}

export function validityOf({ all }: View): "ALL" | "VALID" {
  return all ? "ALL" : "VALID";
}

export function neighborhoodOf(scope: Scope, view: View, entity: string): NeighborhoodQueryVariables {
  return {
    ...scope,
    entity,
    where: filterOf(view, [entity]),
    validity: validityOf(view),
    depth: view.depth,
    first: view.size,
    communities: view.colour === "community",
  };
}

export function expansionsOf(scope: Scope, view: View): NeighborhoodQueryVariables[] {
  return view.expand.map(({ entity, size, direction, relation }) => ({
    ...neighborhoodOf(scope, view, entity),
    where: {
      ...filterOf(view, [entity]),
      ...(relation !== null && { relation: { eq: relation } }),
      ...(direction === "OUT" && { subject: entity }),
      ...(direction === "IN" && { object: entity }),
    },
    depth: 1,
    first: size + 1,
  }));
}

export function pathsOf(scope: Scope, view: View, from: string, to: string): PathsQueryVariables {
  const where = filterOf(view, [from, to]);
  return { ...scope, from, to, where, validity: validityOf(view), communities: view.colour === "community" };
}
