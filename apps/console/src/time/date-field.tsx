import { CloseButton, Popover, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { precisionOf } from "./dates.ts";
import classes from "./time.module.css";

interface Props {
  readonly label: string;
  readonly value: string | null;
  /** What an empty field means, if not now. */
  readonly placeholder?: string;
  readonly onChange: (value: string | null) => void;
}

const HELP = "Write 2019, 2019-03, 2019-03-04 or 2019-03-04T09:30Z.";

/** A text field, because a calendar cannot say "2019". It applies on Enter or on leaving it; empty means now. */
export function DateField({ label, value, placeholder, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string | null; refused: boolean } | null>(null);
  // A draft gives way when something else, such as the slider, sets the clock.
  const editing = draft?.over === value ? draft : null;
  const refused = editing?.refused ?? false;

  function set(next: string | null): void {
    setDraft(null);
    onChange(next);
  }

  function apply(): void {
    if (!editing) return;
    const text = editing.text.trim();
    if (text === "" || text.toLowerCase() === "now") set(null);
    else if (precisionOf(text)) set(text);
    else setDraft({ ...editing, refused: true });
  }

  return (
    <Popover opened={refused} position="bottom-end" shadow="sm" withRoles={false} withinPortal={false}>
      <Popover.Target>
        <TextInput
          classNames={{ root: classes.field, input: classes.input }}
          size="xs"
          label={label}
          placeholder={placeholder ?? "now"}
          title={HELP}
          autoComplete="off"
          value={editing?.text ?? value ?? ""}
          error={refused}
          onChange={(event) => setDraft({ text: event.currentTarget.value, over: value, refused: false })}
          onBlur={apply}
          onKeyDown={({ key }) => {
            if (key === "Enter") apply();
            if (key === "Escape") setDraft(null);
          }}
          rightSection={
            value !== null && (
              <CloseButton
                size="sm"
                aria-label={`Reset “${label}”${placeholder ? "" : " to now"}`}
                onClick={() => set(null)}
              />
            )
          }
        />
      </Popover.Target>
      <Popover.Dropdown role="alert" p="xs" fz="xs">
        That is not a date. {HELP}
      </Popover.Dropdown>
    </Popover>
  );
}
