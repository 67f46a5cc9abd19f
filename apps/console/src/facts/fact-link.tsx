import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import type { FactRowFragment } from "../api/generated.ts";
import { useAddress } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { humanise } from "../ui/words.ts";
import { FactMarks } from "./fact-marks.tsx";
import classes from "./facts.module.css";
import { describePeriod } from "./period.ts";

interface Stated {
  readonly subject: { readonly name: string };
  readonly relation: string;
  readonly object: { readonly name: string };
}

export function statement({ subject, relation, object }: Stated): string {
  return `${subject.name} ${humanise(relation)} ${object.name}`;
}

/** Opens a fact's dates and sources beside whatever screen is showing. */
export function useOpenFact(): (id: string | null) => void {
  const [, setAddress] = useAddress();
  return (fact) => void setAddress({ fact });
}

export function FactLink({ fact, children }: { fact: Stated & { id: string }; children?: ReactNode }): ReactNode {
  const openFact = useOpenFact();
  return (
    <Anchor component="button" inherit ta="left" onClick={() => openFact(fact.id)}>
      {children ?? statement(fact)}
    </Anchor>
  );
}

/** When a fact held, with its marks. A start that was not stated has a dotted line under it. */
export function FactPeriod({ fact }: { fact: Omit<FactRowFragment, "subject" | "object"> }): ReactNode {
  const period = describePeriod(fact, useVocabulary().isEvent(fact.relation));
  return (
    <span className={classes.when}>
      <FactMarks fact={fact} />
      <span data-unsure={fact.validFromInferred || fact.validFrom === null || undefined}>{period}</span>
    </span>
  );
}
