import { useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { ChangeTimesDocument } from "../api/generated.ts";
import type { Scope } from "../shell/scope.ts";

export interface Changes {
  /** The times, in order, at which a fact starts or ends. */
  readonly times: readonly number[];
  /** When false, there are too many facts to list: `times` then gives only the range. */
  readonly complete: boolean;
}

/** The changes of one entity or, with none, of the whole group. */
export function useChanges({ group, knownAt }: Scope, entity: string | null): Changes {
  const { data } = useOperation(
    ChangeTimesDocument,
    { group, knownAt, where: entity === null ? null : { entity } },
    { keepWhileSame: ["group"] },
  );
  return useMemo(() => {
    const facts = data ? [...data.earliest.nodes, ...data.latest.nodes] : [];
    const dates = facts.flatMap(({ validFrom, validTo }) => [validFrom, validTo]).filter((date) => date !== null);
    return {
      times: [...new Set(dates.map(Date.parse))].sort((a, b) => a - b),
      complete: !data?.latest.pageInfo.hasNextPage,
    };
  }, [data]);
}
