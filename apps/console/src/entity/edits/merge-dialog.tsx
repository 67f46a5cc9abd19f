import { Group, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useOperation, useWrite } from "../../api/client.ts";
import {
  type EntityHintFragment,
  MergeByHandDocument,
  MergeConsequenceDocument,
  MergeLikelihoodDocument,
} from "../../api/generated.ts";
import { EntityHint } from "../../entities/entity-hint.tsx";
import { EntitySearch } from "../../entities/entity-search.tsx";
import { DryRun } from "../../review/consequence.tsx";
import { useScope } from "../../shell/scope.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import type { EntityEdit } from "./props.ts";

export function MergeDialog({ entity, onClose }: EntityEdit): ReactNode {
  const { group } = useScope();
  const [other, setOther] = useState<EntityHintFragment | null>(null);
  const [note, setNote] = useState("");
  const write = useWrite(MergeByHandDocument);
  const pair = { group, left: entity.id, right: other?.id ?? "" };
  const enabled = other !== null && write.isIdle;
  const preview = useOperation(MergeConsequenceDocument, pair, { enabled });
  const likelihood = useOperation(MergeLikelihoodDocument, pair, { enabled });
  const merge = (): void =>
    write.mutate({ group, ids: [pair.left, pair.right], note: note.trim() || null }, { onSuccess: onClose });
  return (
    <FormDialog
      title={`Merge ${entity.name} with another entity`}
      action="Merge"
      onSubmit={merge}
      disabled={!preview.isSuccess}
      write={write}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        The two become one, with all the names and facts of both. You can undo it under “Merge history”.
      </Text>
      <Group>
        <EntitySearch
          label="The same entity under another name"
          onPick={(picked) => {
            write.reset();
            setOther(picked);
          }}
        />
      </Group>
      {other ? (
        <>
          <EntityHint entity={other} />
          {preview.isSuccess && <Text size="sm">{likelihood.data?.compareEntities.explanation}</Text>}
          <DryRun query={preview} />
          <TextInput
            size="xs"
            label="Why (optional)"
            value={note}
            onChange={(event) => setNote(event.currentTarget.value)}
          />
        </>
      ) : (
        <Text size="sm" c="dimmed" h={240}>
          Choose one to see what the merge would change.
        </Text>
      )}
    </FormDialog>
  );
}
