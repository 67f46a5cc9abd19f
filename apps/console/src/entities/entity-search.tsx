import { Combobox, Kbd, Loader, TextInput, useCombobox } from "@mantine/core";
import { useDebouncedValue, useHotkeys } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { EntityHintFragment } from "../api/generated.ts";
import { type Scope, useScope } from "../shell/scope.ts";
import { describeClock } from "../time/dates.ts";
import { formatCount } from "../ui/words.ts";
import classes from "./entities.module.css";
import { EntityHint } from "./entity-hint.tsx";
import { useMatches } from "./matches.ts";

interface Props {
  readonly label: string;
  /** Whether `/` and Ctrl-K come here. */
  readonly hotkeys?: boolean;
  readonly onPick: (entity: EntityHintFragment) => void;
}

export function EntitySearch({ label, hotkeys, onPick }: Props): ReactNode {
  const scope = useScope();
  const combobox = useCombobox();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  // Enter, pressed before the matches arrive, opens the first of them and never a match of earlier text.
  const [entered, setEntered] = useState(false);
  const [wanted] = useDebouncedValue(text.trim(), 100);
  const { nodes, total, error, stale } = useMatches(wanted);
  const typed = text.trim() !== "";
  const waiting = typed && !error && (wanted !== text.trim() || stale);
  const matches = typed ? nodes : [];
  const firstMatch = waiting ? undefined : matches[0]?.id;

  useHotkeys(hotkeys ? ["/", "mod+K"].map((key) => [key, () => input.current?.focus()]) : []);

  function open(id: string): void {
    const entity = matches.find((match) => match.id === id);
    if (entity) onPick(entity);
    setText("");
    setEntered(false);
    input.current?.blur();
  }

  const selectFirst = useEffectEvent(() => combobox.selectFirstOption());
  useEffect(() => {
    if (firstMatch) selectFirst();
  }, [firstMatch]);
  useEffect(() => {
    if (entered && firstMatch && total) open(firstMatch);
  });

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={open}
      shadow="md"
      width={460}
      position="bottom-start"
      withinPortal={false}
    >
      <Combobox.Target withExpandedAttribute withKeyboardNavigation={!waiting}>
        <TextInput
          ref={input}
          aria-label={label}
          placeholder={label}
          size="xs"
          flex="1 1 180px"
          maw={480}
          leftSection={<Search size={14} />}
          rightSection={waiting ? <Loader size={14} /> : hotkeys && <Kbd size="xs">/</Kbd>}
          value={text}
          onChange={({ currentTarget: { value } }) => {
            setText(value);
            setEntered(false);
            if (value.trim() === "") combobox.closeDropdown();
            else combobox.openDropdown();
          }}
          onKeyDown={({ key, nativeEvent }) => setEntered(key === "Enter" && waiting && !nativeEvent.isComposing)}
          onFocus={() => typed && combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={!typed}>
        {(total === 0 || error || matches.length === 0) && (
          <Combobox.Empty role="status" ta="left">
            {error?.message ?? (waiting ? "Searching…" : noMatch(wanted, scope))}
            {firstMatch && " These are close:"}
          </Combobox.Empty>
        )}
        <Combobox.Options aria-label="Matching entities">
          {matches.map((entity) => (
            <Combobox.Option key={entity.id} value={entity.id} className={classes.match}>
              <EntityHint entity={entity} />
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {!waiting && total !== undefined && total > matches.length && (
          <Combobox.Footer c="dimmed" fz="xs">
            {matches.length} of {formatCount(total)} matches. Type more of the name.
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

function noMatch(text: string, { group, knownAt }: Scope): string {
  return `No name in “${group}” contains “${text}”${knownAt === null ? "" : `, as known at ${describeClock(knownAt)}`}.`;
}
