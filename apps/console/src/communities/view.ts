import { useQueryState } from "nuqs";

/** The id of the community that is open. */
export function useCommunity(): [string | null, (id: string | null) => void] {
  const [id, setId] = useQueryState("community", { history: "push" });
  return [id, (next) => void setId(next)];
}
