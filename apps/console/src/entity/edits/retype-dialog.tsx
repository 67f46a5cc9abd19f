import { NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useOperation, useWrite } from "../../api/client.ts";
import { EntityTypeNamesDocument, RetypeByHandDocument } from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure } from "../../ui/notice.tsx";
import type { EntityEdit } from "./props.ts";

export function RetypeDialog({ entity, onClose }: EntityEdit): ReactNode {
  const { group } = useScope();
  const [type, setType] = useState(entity.type);
  const { data, error } = useOperation(EntityTypeNamesDocument, {});
  const write = useWrite(RetypeByHandDocument);
  const types = new Set([entity.type, ...(data?.ontology.entities ?? []).map(({ name }) => name)]);
  const retype = (): void => write.mutate({ group, id: entity.id, type }, { onSuccess: onClose });
  return (
    <FormDialog
      title={`Change the type of ${entity.name}`}
      action="Change type"
      onSubmit={retype}
      disabled={type === entity.type}
      write={write}
      onClose={onClose}
    >
      {error && <Failure what="the types" error={error} />}
      <NativeSelect
        size="xs"
        label="New type"
        data-autofocus
        data={[...types]}
        value={type}
        onChange={(event) => setType(event.currentTarget.value)}
      />
      <Text size="sm">
        It may then be merged with a match of that type. The change is refused if it has a fact or an attribute that the
        type does not allow.
      </Text>
    </FormDialog>
  );
}
