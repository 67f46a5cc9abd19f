import { Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useWrite } from "../../api/client.ts";
import { RenameByHandDocument } from "../../api/generated.ts";
import { useScope } from "../../shell/scope.ts";
import { describeClock, precisionOf } from "../../time/dates.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { DateInput } from "./date-input.tsx";
import type { EntityEdit } from "./props.ts";

export function RenameDialog({ entity, onClose }: EntityEdit): ReactNode {
  const { group } = useScope();
  const [name, setName] = useState(entity.name);
  const [from, setFrom] = useState("");
  const write = useWrite(RenameByHandDocument);
  const ready = !["", entity.name].includes(name.trim()) && (from === "" || precisionOf(from) !== null);
  const rename = (): void =>
    write.mutate({ group, id: entity.id, name: name.trim(), from: from || null }, { onSuccess: onClose });
  return (
    <FormDialog
      title={`Rename ${entity.name}`}
      action="Rename"
      onSubmit={rename}
      disabled={!ready}
      write={write}
      onClose={onClose}
    >
      <TextInput
        size="xs"
        label="New name"
        data-autofocus
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <DateInput label="Called so from (optional)" value={from} onChange={setFrom} />
      <Text size="sm">
        “{entity.name}” stays as an alias{precisionOf(from) && `, and is still shown before ${describeClock(from)}`}.
      </Text>
    </FormDialog>
  );
}
