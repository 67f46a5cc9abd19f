import { Button, Group, Menu, Pill } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { ChangesSubjectDocument } from "../api/generated.ts";
import { EntitySearch } from "../entities/entity-search.tsx";
import { useAddress, useScope } from "../shell/scope.ts";
import { DateField } from "../time/date-field.tsx";
import classes from "./changes.module.css";
import { earlier, SPANS, useChangesView } from "./view.ts";

export function Moments(): ReactNode {
  const [{ fromAsOf, fromKnownAt }, setView] = useChangesView();
  const [{ asOf, knownAt }, setAddress] = useAddress();
  return (
    <section className={classes.moments} aria-label="The two moments">
      <fieldset>
        <legend>From</legend>
        <DateField
          label="Was true on"
          placeholder="unchanged"
          value={fromAsOf}
          onChange={(value) => setView({ fromAsOf: value })}
        />
        <DateField
          label="Was known on"
          placeholder="unchanged"
          value={fromKnownAt}
          onChange={(value) => setView({ fromKnownAt: value })}
        />
        <Menu shadow="md" withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button variant="default" size="xs" rightSection={<ChevronDown size={14} />}>
              Go back
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {SPANS.map((span) => (
              <Menu.Item
                key={span}
                onClick={() => setView({ fromAsOf: earlier(asOf, span), fromKnownAt: earlier(knownAt, span) })}
              >
                A {span}, on both clocks
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      </fieldset>
      <fieldset>
        <legend>To</legend>
        <DateField label="Is true on" value={asOf} onChange={(value) => setAddress({ asOf: value })} />
        <DateField label="Is known on" value={knownAt} onChange={(value) => setAddress({ knownAt: value })} />
      </fieldset>
    </section>
  );
}

export function Subject(): ReactNode {
  const { group } = useScope();
  const [{ about }, setView] = useChangesView();
  const { data } = useOperation(ChangesSubjectDocument, { group, id: about ?? "" }, { enabled: about !== null });
  if (about === null) {
    return (
      <Group w={300}>
        <EntitySearch label="Narrow to one entity" onPick={({ id }) => setView({ about: id })} />
      </Group>
    );
  }
  return (
    <Pill
      size="md"
      maw={300}
      withRemoveButton
      onRemove={() => setView({ about: null })}
      removeButtonProps={{ "aria-label": "Show the whole group", "aria-hidden": false, tabIndex: 0 }}
    >
      Only {data?.entity?.name ?? "one entity"}
    </Pill>
  );
}
