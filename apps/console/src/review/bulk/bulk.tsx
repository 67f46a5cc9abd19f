import { Button, Progress, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { useScope } from "../../shell/scope.ts";
import { formatDate } from "../../time/dates.ts";
import { Failure, Loading, Notice } from "../../ui/notice.tsx";
import { PageHeader } from "../../ui/page.tsx";
import { counted } from "../../ui/words.ts";
import { answersTo } from "../answers.ts";
import { DecisionPane } from "../decision-pane.tsx";
import { usePrefetch } from "../prefetch.ts";
import classes from "../review.module.css";
import type { Verdicts } from "../use-verdicts.ts";
import { KeyButton } from "../verdict-bar.tsx";
import { useReviewView, whereOf } from "../view.ts";
import { Confirm } from "./confirm.tsx";
import { NO_PLAN, readSelection, usePlan } from "./plan.ts";
import { drawSample } from "./sampling.ts";

/** One verdict for many decisions: check a random sample of a frozen selection, then confirm. */
export function Bulk({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const { group } = useScope();
  const [view, setView] = useReviewView();
  const [{ frozen, verdict, sample: size, seed, checks }, setPlan] = usePlan();
  const where = whereOf(view);
  const { data: selection, error } = useQuery({
    queryKey: ["FrozenSelection", group, frozen, where],
    queryFn: () => readSelection(group, frozen, where),
    staleTime: "static",
  });
  const sample = useMemo(() => drawSample(selection ?? [], size, seed).map(({ id }) => id), [selection, size, seed]);
  usePrefetch(sample.slice(checks.length + 1, checks.length + 4), frozen);

  function leave(): void {
    void setPlan(NO_PLAN);
    void setView({ tab: null });
  }

  if (!selection) return error ? <Failure what="the selection" error={error} /> : <Loading what="the selection" />;
  const [kind, otherKind] = new Set(selection.map((decision) => decision.kind));
  const answer = kind && answersTo({ kind }).find((one) => one.verdict === verdict);
  if (!answer || otherKind || frozen === null || size < 1) {
    return (
      <Notice title="This link holds no selection" action={{ label: "Go to the queue", run: leave }}>
        Filter the queue, then choose “Decide in bulk”.
      </Notice>
    );
  }
  const current = sample[checks.length];
  const misfits = sample.filter((_, index) => checks[index] === "n");
  const check = (next: string): void => void setPlan({ checks: next });

  return (
    <>
      <PageHeader
        title="Decide in bulk"
        hint={`“${answer.label}” for ${counted(selection.length, kind.toLowerCase())}, frozen on ${formatDate(frozen, "INSTANT")}`}
        actions={
          <>
            <KeyButton shortcut="z" disabled={checks === ""} onPress={() => check(checks.slice(0, -1))}>
              Back
            </KeyButton>
            <Button variant="default" size="xs" onClick={leave}>
              Cancel
            </Button>
          </>
        }
      />
      <Progress
        size={3}
        radius={0}
        flex="none"
        aria-label="Sample checked"
        value={(100 * checks.length) / sample.length}
      />
      {current === undefined ? (
        <Confirm
          {...{ selection, where, answer, misfits }}
          sampled={sample.length}
          onDone={(text, batch) => {
            verdicts.report(text, batch);
            leave();
          }}
        />
      ) : (
        <DecisionPane key={current} id={current} knownAt={frozen}>
          {() => (
            <section className={classes.bar} aria-label="Sample">
              <Text size="sm" fw={600} mr={6}>
                Does the verdict “{answer.label}” fit here?
              </Text>
              <KeyButton shortcut="y" primary onPress={() => check(`${checks}y`)}>
                It fits
              </KeyButton>
              <KeyButton shortcut="n" onPress={() => check(`${checks}n`)}>
                It does not fit
              </KeyButton>
              <Text size="sm" c="dimmed" ml="auto">
                {checks.length + 1} of {sample.length} · {misfits.length} did not fit
              </Text>
            </section>
          )}
        </DecisionPane>
      )}
    </>
  );
}
