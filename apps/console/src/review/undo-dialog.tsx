import { Checkbox, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useOperation, useWrite } from "../api/client.ts";
import {
  type DecisionRowFragment,
  PreviewUndoDocument,
  UndoBatchDocument,
  UndoDecisionDocument,
} from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { FormDialog } from "../ui/form-dialog.tsx";
import { counted } from "../ui/words.ts";
import { DryRun } from "./consequence.tsx";
import { titleOf } from "./wording.ts";

interface Props {
  readonly decision: DecisionRowFragment & { readonly batch: string | null };
  readonly note: string | null;
  readonly onDone: (text: string) => void;
  readonly onClose: () => void;
}

export function UndoDialog({ decision, note, onDone, onClose }: Props): ReactNode {
  const { group } = useScope();
  const { id, batch, review, recordedAt: seenAt } = decision;
  const [whole, setWhole] = useState(false);
  const [one, all] = [useWrite(UndoDecisionDocument), useWrite(UndoBatchDocument)];
  const preview = useOperation(PreviewUndoDocument, { group, id }, { enabled: !one.isSuccess && !whole });
  const judged = review !== null && review.verdict !== "UNDO";

  function done(text: string): void {
    onDone(text);
    onClose();
  }

  function undo(): void {
    if (whole && batch !== null) {
      all.mutate(
        { group, batch, note },
        { onSuccess: (data) => done(`Undid ${counted(data.undoDecisions.decisions.length, "verdict")}.`) },
      );
    } else {
      one.mutate({ group, id, seenAt, note }, { onSuccess: () => done(`Undone: ${titleOf(decision)}.`) });
    }
  }

  return (
    <FormDialog
      title={judged ? "Undo this verdict?" : "Undo this automatic decision?"}
      action={whole ? "Undo the batch" : "Undo"}
      write={whole ? all : one}
      onSubmit={undo}
      onClose={onClose}
    >
      <Text size="sm">
        All that it caused is taken back, and later decisions stand. The log keeps both it and the undo.
      </Text>
      {batch !== null && judged && (
        <Checkbox
          label="Undo its whole batch, apart from decisions that were judged again"
          checked={whole}
          onChange={({ currentTarget }) => setWhole(currentTarget.checked)}
        />
      )}
      {!whole && <DryRun query={preview} />}
    </FormDialog>
  );
}
