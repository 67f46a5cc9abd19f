import { NativeSelect, Text } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type DecisionAdvice, FindDuplicatesDocument, MergeTallyDocument } from "../api/generated.ts";
import { send } from "../api/send.ts";
import { useScope } from "../shell/scope.ts";
import { FormDialog } from "../ui/form-dialog.tsx";
import { counted, formatCount } from "../ui/words.ts";

const ADVICE = [
  { value: "", label: "Leave them to reviewers" },
  { value: "ADVISE", label: "Add the model's opinion (spends tokens)" },
  { value: "MERGE", label: "Let the model merge those it calls the same (spends tokens)" },
];

export function FindDuplicates({
  onDone,
  onClose,
}: {
  onDone: (text: string) => void;
  onClose: () => void;
}): ReactNode {
  const { group } = useScope();
  const client = useQueryClient();
  const [advice, setAdvice] = useState("");
  // These callbacks run even if the dialog is closed meanwhile, as the search itself goes on.
  const write = useMutation({
    mutationFn: () => lookForDuplicates(group, (advice || null) as DecisionAdvice | null),
    onSuccess: (text) => onDone(text),
    onSettled: () => void client.invalidateQueries(),
  });
  return (
    <FormDialog
      title="Look for duplicates"
      action="Look now"
      write={write}
      onSubmit={() => write.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Text size="sm">
        This weighs the whole group again, on today's evidence. Clear matches are merged, and can be undone from the
        log. Doubtful ones join the queue. Pairs judged “Not the same” stay apart.
      </Text>
      <NativeSelect
        label="Doubtful pairs"
        data={ADVICE}
        value={advice}
        onChange={({ currentTarget }) => setAdvice(currentTarget.value)}
      />
    </FormDialog>
  );
}

async function lookForDuplicates(group: string, advice: DecisionAdvice | null): Promise<string> {
  const before = await send(MergeTallyDocument, { group });
  await send(FindDuplicatesDocument, { group, advice });
  const { made, pending } = await send(MergeTallyDocument, { group });
  const merged = Math.max(0, made.totalCount - before.made.totalCount);
  const earlier = pending.total === before.pending.total ? "as before" : `from ${formatCount(before.pending.total)}`;
  return `Looked for duplicates: ${counted(merged, "pair")} merged. ${counted(pending.total, "merge awaits", "merges await")} review, ${earlier}.`;
}
