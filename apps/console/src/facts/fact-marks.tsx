import type { ReactNode } from "react";
import type { FactLineFragment } from "../api/generated.ts";
import { Tag } from "../ui/page.tsx";

export function FactMarks({ fact }: { fact: Pick<FactLineFragment, "validity" | "disputed"> }): ReactNode {
  return (
    <>
      {fact.validity === "ENDED" && <Tag>ended</Tag>}
      {fact.validity === "UPCOMING" && <Tag tone="accent">upcoming</Tag>}
      {fact.disputed && <Tag tone="bad">disputed</Tag>}
    </>
  );
}
