import { Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { DecisionEffect, PreviewFactFragment, PreviewFragment } from "../api/generated.ts";
import { describePeriod } from "../facts/period.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Tag, type Tone } from "../ui/page.tsx";
import { counted, humanise } from "../ui/words.ts";
import classes from "./review.module.css";

const EFFECTS: Readonly<Record<DecisionEffect, readonly [string, Tone]>> = {
  CLOSED: ["Ends sooner", "warn"],
  EXTENDED: ["Lasts longer", "good"],
  REMOVED: ["Removed", "bad"],
  ADDED: ["Added", "good"],
  REVISED: ["Revised", "accent"],
  JOINED: ["Joined", "plain"],
  MOVED: ["Moved", "plain"],
};

export function describePreviewed({ subjectName, relation, objectName }: PreviewFactFragment): string {
  return `${subjectName} ${humanise(relation)} ${objectName}`;
}

/** What a write would do to the facts. */
export function Consequence({ preview }: { preview: PreviewFragment }): ReactNode {
  const { isEvent } = useVocabulary();
  const unlisted = preview.totalCount - preview.changes.length;
  const period = (fact: PreviewFactFragment): string =>
    describePeriod(fact, isEvent(fact.relation)) + (fact.disputed ? ", disputed" : "");
  return (
    <div>
      <Text size="sm" fw={600}>
        {preview.summary}
      </Text>
      <ul className={classes.changes}>
        {preview.changes.map(({ effects, before, after }) => {
          const facts = [before, after].filter((fact) => fact !== null);
          return (
            <li key={`${before?.id} ${after?.id}`}>
              <span>
                {facts.slice(-1).map(describePreviewed)}
                <small>{[...new Set(facts.map(period))].toReversed().join(" · was ")}</small>
              </span>
              {effects.map((effect) => (
                <Tag key={effect} tone={EFFECTS[effect][1]}>
                  {EFFECTS[effect][0]}
                </Tag>
              ))}
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && (
        <Text size="xs" c="dimmed">
          And {counted(unlisted, "other fact")}.
        </Text>
      )}
    </div>
  );
}

/** The same, while its dry run is under way or after it was refused. */
export function DryRun({ query: { data, error } }: { query: UseQueryResult<{ preview: PreviewFragment }> }): ReactNode {
  if (data && !error) return <Consequence preview={data.preview} />;
  return (
    <Text size="sm" c={error ? "var(--bad)" : "dimmed"}>
      {error ? `This would be refused. ${error.message}` : "Working out what would change…"}
    </Text>
  );
}
