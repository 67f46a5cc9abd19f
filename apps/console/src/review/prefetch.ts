import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { queryOf } from "../api/client.ts";
import { ReviewItemDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";

/** Loads the decisions that come next, so that each shows at once. */
export function usePrefetch(ids: readonly string[], knownAt: string | null): void {
  const { group } = useScope();
  const client = useQueryClient();
  const wanted = ids.join(" ");
  useEffect(() => {
    for (const id of wanted.split(" ").filter(Boolean)) {
      void client.prefetchQuery(queryOf(ReviewItemDocument, { group, knownAt, id }));
    }
  }, [client, group, knownAt, wanted]);
}
