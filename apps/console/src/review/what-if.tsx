import { NativeSelect } from "@mantine/core";
import { parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { type DecisionInFullFragment, type PreviewFragment, PreviewVerdictsDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { Card } from "../ui/page.tsx";
import { previewedAnswers } from "./answers.ts";
import { DryRun } from "./consequence.tsx";

interface Props {
  readonly decision: DecisionInFullFragment;
  /** Draws the outcome, above the list of changes. */
  readonly children?: (preview: PreviewFragment) => ReactNode;
}

/** A dry run of one verdict. The choice of verdict is kept from one decision to the next. */
export function WhatIf({ decision, children }: Props): ReactNode {
  const { group } = useScope();
  const [chosen, choose] = useQueryState("whatIf", parseAsString);
  const answers = previewedAnswers(decision);
  const answer = answers.find(({ verdict }) => verdict === chosen) ?? answers[0];
  const verdicts = answer ? [{ id: decision.id, verdict: answer.verdict, seenAt: decision.recordedAt }] : [];
  const query = useOperation(PreviewVerdictsDocument, { group, verdicts }, { enabled: answer !== undefined });
  if (!answer) return null;
  const data = answers.map(({ verdict, label }) => ({ value: verdict, label }));
  return (
    <Card
      title={answers.length > 1 ? "If you answer" : `If you answer “${answer.label}”`}
      actions={
        answers.length > 1 && (
          <NativeSelect
            size="xs"
            aria-label="Verdict to preview"
            data={data}
            value={answer.verdict}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          />
        )
      }
    >
      {query.data && !query.error && children?.(query.data.preview)}
      <DryRun query={query} />
    </Card>
  );
}
