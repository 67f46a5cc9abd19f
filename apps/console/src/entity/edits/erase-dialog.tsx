import { Button, Group, Modal, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useOperation, useWrite } from "../../api/client.ts";
import { EraseByHandDocument, ErasureExtentDocument } from "../../api/generated.ts";
import { useGo } from "../../shell/links.tsx";
import { useScope } from "../../shell/scope.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure, Loading } from "../../ui/notice.tsx";
import { Properties } from "../../ui/properties.tsx";
import { counted, formatCount, humanise } from "../../ui/words.ts";
import type { EntityEdit } from "./props.ts";

export function EraseDialog({ entity: { id, name }, onClose }: EntityEdit): ReactNode {
  const { group } = useScope();
  const go = useGo();
  const [typed, setTyped] = useState("");
  const { data, error } = useOperation(ErasureExtentDocument, { group, id });
  // Asking again would find no entity, and take the receipt off the screen.
  const write = useWrite(EraseByHandDocument, { refresh: false });
  const receipt = write.data?.eraseEntity.receipt;
  const extent = data?.entity;

  if (receipt) {
    return (
      <Modal opened title={<strong>Erased</strong>} withCloseButton={false} onClose={() => go("entity")}>
        <Properties rows={Object.entries(receipt).map(([kind, count]) => [humanise(kind), formatCount(count)])} />
        <Group justify="flex-end">
          <Button size="xs" autoFocus onClick={() => go("entity")}>
            Done
          </Button>
        </Group>
      </Modal>
    );
  }
  return (
    <FormDialog
      danger
      title={`Erase ${name}`}
      action="Erase for good"
      disabled={!extent || typed.trim() !== "erase"}
      onSubmit={() => write.mutate({ group, id })}
      write={write}
      onClose={onClose}
    >
      {error ? <Failure what="what would be erased" error={error} /> : !data && <Loading what="what would be erased" />}
      {extent && (
        <Text size="sm">
          This deletes it and its {counted(extent.facts.totalCount, "fact")}, from the past too, and deletes or redacts
          the {counted(extent.episodes.totalCount, "episode")} in which it appears.
          {extent.mergedFrom.length > 0 &&
            ` It includes the ${counted(extent.mergedFrom.length, "entity", "entities")} merged into it.`}{" "}
          <strong>It cannot be undone.</strong>
        </Text>
      )}
      <TextInput
        size="xs"
        label="Type “erase” to confirm"
        autoComplete="off"
        data-autofocus
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
