import { Button, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useOperation, useWrite } from "../../api/client.ts";
import { type DecisionWhere, GiveVerdictsDocument, PreviewVerdictsDocument } from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { Failure, Loading } from "../../ui/notice.tsx";
import { Card } from "../../ui/page.tsx";
import { Columns, Pane } from "../../ui/split.tsx";
import { counted, formatCount } from "../../ui/words.ts";
import type { Answer } from "../answers.ts";
import { DryRun } from "../consequence.tsx";
import classes from "../review.module.css";
import { readSelection, type Selected } from "./plan.ts";
import { describeBound, mostUnseenWrong } from "./sampling.ts";

interface Props {
  readonly selection: readonly Selected[];
  readonly where: DecisionWhere;
  readonly answer: Answer;
  readonly sampled: number;
  readonly misfits: readonly string[];
  readonly onDone: (text: string, batch: string | null) => void;
}

export function Confirm({ selection, where, answer, sampled, misfits, onDone }: Props): ReactNode {
  const { group } = useScope();
  const [note, setNote] = useState("");
  const write = useWrite(GiveVerdictsDocument);
  const now = useQuery({
    queryKey: ["PresentSelection", group, where],
    queryFn: () => readSelection(group, null, where),
    gcTime: 0,
  });
  // A batch is all or nothing, so one decision that has moved on would sink the rest.
  const versions = new Map(now.data?.map(({ id, recordedAt }) => [id, recordedAt]));
  const fitting = selection.filter(({ id }) => !misfits.includes(id));
  const verdicts = fitting
    .filter(({ id, recordedAt }) => versions.get(id) === recordedAt)
    .map(({ id, recordedAt }) => ({ id, verdict: answer.verdict, seenAt: recordedAt }));
  const preview = useOperation(
    PreviewVerdictsDocument,
    { group, verdicts },
    { enabled: verdicts.length > 0 && !write.isSuccess },
  );
  if (!now.data) return now.error ? <Failure what="the queue" error={now.error} /> : <Loading what="the queue" />;

  const changed = fitting.length - verdicts.length;
  const most = mostUnseenWrong(selection.length, sampled, misfits.length);
  const found = `The verdict fitted ${sampled - misfits.length} of the ${sampled} that you checked.`;
  const all = `“${answer.label}” for ${counted(verdicts.length, "decision")}`;

  function apply(): void {
    write.mutate(
      {
        group,
        verdicts,
        note: `${note.trim()} (In bulk, after a sample: ${misfits.length} of ${sampled} did not fit.)`.trim(),
      },
      {
        onSuccess: ({ reviewDecisions }) => onDone(`Saved ${all}.`, reviewDecisions.id),
        onError: () => void now.refetch(),
      },
    );
  }

  return (
    <>
      <Pane label="Summary">
        <Columns>
          <Card title="The sample">
            <Stack gap={6}>
              <Text size="sm">{found}</Text>
              <Text size="sm" fw={600} c={misfits.length > 0 ? "var(--bad)" : undefined}>
                {describeBound(selection.length - sampled, most)}
              </Text>
              {misfits.length > 0 && (
                <Text size="sm">
                  What did not fit stays in the queue.
                  {sampled < selection.length &&
                    " There are probably more like it, so a narrower filter would be safer."}
                </Text>
              )}
              {changed > 0 && (
                <Text size="sm">
                  Left out, because of a verdict or new evidence since the selection was frozen: {formatCount(changed)}.
                </Text>
              )}
              <Text size="sm" c="dimmed">
                The verdicts are saved as one batch, and one undo takes them all back.
              </Text>
            </Stack>
          </Card>
          <Card title="What would change">
            {verdicts.length > 0 ? <DryRun query={preview} /> : "No decision is left."}
          </Card>
        </Columns>
        {write.error && (
          <Text role="alert" size="sm" c="var(--bad)">
            Nothing was saved. {write.error.message}
          </Text>
        )}
      </Pane>
      <div className={classes.bar}>
        <Button size="xs" disabled={verdicts.length === 0} loading={write.isPending} onClick={apply}>
          Save {all}
        </Button>
        <TextInput
          size="xs"
          flex={1}
          aria-label="Note"
          placeholder="Note (optional)"
          value={note}
          onChange={({ currentTarget }) => setNote(currentTarget.value)}
        />
      </div>
    </>
  );
}
