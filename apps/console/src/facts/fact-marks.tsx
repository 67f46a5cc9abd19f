import type { ReactNode } from "react";
import type { FactLineFragment } from "../api/generated.ts";
import classes from "./facts.module.css";

export function FactMarks({ fact }: { fact: Pick<FactLineFragment, "validity" | "disputed"> }): ReactNode {
  const marks = [
    fact.validity === "ENDED" && "ended",
    fact.validity === "UPCOMING" && "upcoming",
    fact.disputed && "disputed",
  ].filter((mark) => mark !== false);
  return marks.map((mark) => (
    <span key={mark} className={classes.mark} data-mark={mark}>
      {mark}
    </span>
  ));
}
