import { NativeSelect, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LatestCommitsDocument } from "../../api/generated.ts";
import { send } from "../../api/send.ts";
import { useScope } from "../../shell/scope.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure, Loading } from "../../ui/notice.tsx";
import { counted, formatCount } from "../../ui/words.ts";
import { answersTo } from "../answers.ts";
import { useReviewView, whereOf } from "../view.ts";
import { MOST_IN_BATCH, readSelection, usePlan } from "./plan.ts";
import { describeBound, mostUnseenWrong } from "./sampling.ts";

const SAMPLES = [10, 30, 60, 150];

export function StartBulk({ onClose }: { onClose: () => void }): ReactNode {
  const { group } = useScope();
  const [view, setView] = useReviewView();
  const [, setPlan] = usePlan();
  const [verdict, setVerdict] = useState("APPROVE");
  const [wanted, setWanted] = useState(60);
  const where = whereOf(view);
  const { data, error } = useQuery({
    queryKey: ["Freeze", group, where],
    gcTime: 0,
    async queryFn() {
      const { groups } = await send(LatestCommitsDocument, {});
      const frozen = groups.find(({ id }) => id === group)?.recordedAt ?? null;
      return { frozen, selection: await readSelection(group, frozen, where) };
    },
  });
  const total = data?.selection.length ?? 0;
  const [kind, otherKind] = new Set(data?.selection.map((decision) => decision.kind));
  const sample = Math.min(wanted, total);

  function start(): void {
    const seed = Math.floor(Math.random() * 2 ** 31);
    void setPlan({ frozen: data?.frozen, verdict, sample, seed, checks: null });
    void setView({ tab: "bulk", decision: null }, { history: "push" });
    onClose();
  }

  return (
    <FormDialog
      title="Decide in bulk"
      action="Start the sample"
      disabled={!kind || !!otherKind}
      onSubmit={start}
      onClose={onClose}
    >
      {!data && (error ? <Failure what="the selection" error={error} /> : <Loading what="the selection" />)}
      {data && !kind && <Text size="sm">Nothing in the queue matches the filters.</Text>}
      {otherKind && (
        <Text size="sm">One verdict cannot fit both merges and invalidations. Filter the queue to one kind first.</Text>
      )}
      {kind && !otherKind && (
        <>
          <Text size="sm">
            The selection is the {total === MOST_IN_BATCH && "first "}
            <strong>{counted(total, kind.toLowerCase())}</strong> that the filters show now. Later arrivals stay out of
            it. You check a random sample, and nothing changes until you confirm.
          </Text>
          <NativeSelect
            label="Verdict for all"
            data={answersTo({ kind })
              .filter((answer) => answer.verdict !== "UNSURE" && answer.verdict !== "ENDED_ON_DATE")
              .map((answer) => ({ value: answer.verdict, label: answer.label }))}
            value={verdict}
            onChange={({ currentTarget }) => setVerdict(currentTarget.value)}
          />
          <NativeSelect
            label="Sample"
            data={[...new Set(SAMPLES.map((size) => Math.min(size, total)))].map((size) => ({
              value: String(size),
              label: size === total ? `All ${formatCount(size)}` : `${size} at random`,
            }))}
            value={String(sample)}
            onChange={({ currentTarget }) => setWanted(Number(currentTarget.value))}
          />
          <Text size="sm" c="dimmed">
            If the verdict fits the whole sample: {describeBound(total - sample, mostUnseenWrong(total, sample, 0))}
          </Text>
        </>
      )}
    </FormDialog>
  );
}
