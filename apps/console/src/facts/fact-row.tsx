import { ActionIcon } from "@mantine/core";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { EntityLabelFragment, FactRowFragment } from "../api/generated.ts";
import { TypeDot } from "../entities/type-dot.tsx";
import { useOpenEntity, useView } from "../explore/view.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { FactMarks } from "./fact-marks.tsx";
import classes from "./facts.module.css";
import { describePeriod } from "./period.ts";

export function FactRow({ fact, other }: { fact: FactRowFragment; other: EntityLabelFragment }): ReactNode {
  const [view, setView] = useView();
  const openEntity = useOpenEntity();
  const open = view.fact === fact.id;
  const period = describePeriod(fact, useVocabulary().isEvent(fact.relation));
  return (
    <li className={classes.row} data-open={open || undefined}>
      <button type="button" aria-expanded={open} onClick={() => setView({ fact: open ? null : fact.id })}>
        <TypeDot type={other.type} />
        <span className={classes.name}>{other.name}</span>
        <span className={classes.when}>
          <FactMarks fact={fact} />
          <span data-unsure={fact.validFromInferred || fact.validFrom === null || undefined}>{period}</span>
        </span>
      </button>
      <ActionIcon
        variant="subtle"
        c="dimmed"
        aria-label={`Go to ${other.name}`}
        title={`Go to ${other.name}`}
        onClick={() => openEntity(other.id)}
      >
        <ArrowRight size={14} />
      </ActionIcon>
    </li>
  );
}
