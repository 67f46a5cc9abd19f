import { Combobox, Kbd, Loader, TextInput, useCombobox } from "@mantine/core";
import { useDebouncedValue, useHotkeys } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useOperation } from "../api/client.ts";
import { type EntityHintFragment, SearchEntitiesDocument, type SearchEntitiesQuery } from "../api/generated.ts";
import { type Scope, useScope } from "../shell/scope.ts";
import { describeClock } from "../time/dates.ts";
import { formatCount } from "../ui/words.ts";
import classes from "./entities.module.css";
import { EntityHint } from "./entity-hint.tsx";

interface Props {
  readonly label: string;
  /** Whether `/` and Ctrl-K come here. */
  readonly hotkeys?: boolean;
  readonly onPick: (entity: EntityHintFragment) => void;
}

const MOST_MATCHES = 12;

export function EntitySearch({ label, hotkeys, onPick }: Props): ReactNode {
  const scope = useScope();
  const combobox = useCombobox();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  // Enter, pressed before the matches arrive, opens the first of them and never a match of earlier text.
  const [entered, setEntered] = useState(false);
  const [wanted] = useDebouncedValue(text.trim(), 100);
  const { data, error, isPlaceholderData } = useOperation(
    SearchEntitiesDocument,
    { ...scope, text: wanted, first: MOST_MATCHES },
    { enabled: wanted !== "", keepWhileSame: ["group"] },
  );
  const typed = text.trim() !== "";
  const waiting = typed && !error && (wanted !== text.trim() || isPlaceholderData || !data);
  const matches =
    typed && wanted !== "" && data ? { nodes: rank(data, wanted), totalCount: data.partial.totalCount } : undefined;
  const firstMatch = waiting ? undefined : matches?.nodes[0]?.id;

  useHotkeys(hotkeys ? ["/", "mod+K"].map((key) => [key, () => input.current?.focus()]) : []);

  function open(id: string): void {
    const entity = matches?.nodes.find((match) => match.id === id);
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
    if (entered && firstMatch) open(firstMatch);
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
        <Combobox.Options aria-label="Matching entities">
          {matches?.nodes.map((entity) => (
            <Combobox.Option key={entity.id} value={entity.id} className={classes.match}>
              <EntityHint entity={entity} />
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {!matches?.totalCount && (
          <Combobox.Empty role="status">
            {error?.message ?? (waiting ? "Searching…" : noMatch(wanted, scope))}
          </Combobox.Empty>
        )}
        {matches && matches.totalCount > MOST_MATCHES && (
          <Combobox.Footer c="dimmed" fz="xs">
            {MOST_MATCHES} of {formatCount(matches.totalCount)} matches. Type more of the name.
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

/** Whole names first, then names with a word that starts with the text, then the rest; the better connected first. */
function rank({ exact, partial }: SearchEntitiesQuery, text: string): EntityHintFragment[] {
  const starts = ({ name }: EntityHintFragment): number =>
    Number(` ${name}`.toLowerCase().includes(` ${text.toLowerCase()}`));
  const others = partial.nodes
    .filter(({ id }) => !exact.nodes.some((entity) => entity.id === id))
    .sort((a, b) => starts(b) - starts(a) || b.ever.totalCount - a.ever.totalCount);
  return [...exact.nodes, ...others].slice(0, MOST_MATCHES);
}

function noMatch(text: string, { group, knownAt }: Scope): string {
  return `No name in “${group}” contains “${text}”${knownAt === null ? "" : `, as known at ${describeClock(knownAt)}`}.`;
}
