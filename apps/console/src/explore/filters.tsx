import { Button, FocusTrap, MultiSelect, Popover, Stack } from "@mantine/core";
import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { FilterChoicesDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { humanise } from "../ui/words.ts";
import { useView } from "./view.ts";

export function Filters({ entity }: { entity: string }): ReactNode {
  const [{ relation, type }] = useView();
  const chosen = relation.length + type.length;
  return (
    <Popover position="bottom-start" shadow="md" width={320} trapFocus returnFocus>
      <Popover.Target>
        <Button variant={chosen > 0 ? "filled" : "default"} size="xs" px={10} leftSection={<ListFilter size={14} />}>
          Filter{chosen > 0 && ` · ${chosen}`}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        {/* Otherwise the first list would open at once, over the second. */}
        <FocusTrap.InitialFocus />
        <Choices entity={entity} />
      </Popover.Dropdown>
    </Popover>
  );
}

function Choices({ entity }: { entity: string }): ReactNode {
  const { group, knownAt } = useScope();
  const [{ relation, type }, setView] = useView();
  const { data, error } = useOperation(FilterChoicesDocument, { group, knownAt, id: entity });
  // The entity's own relations come first, the most frequent at the top.
  const found = [...(data?.entity?.relationCounts ?? []), ...(data?.groupCounts.relations ?? [])];
  const relations = new Set([...found.map((each) => each.relation), ...relation]);
  const types = new Set([...(data?.groupCounts.types ?? []).map((each) => each.type), ...type]);
  const shared = {
    size: "xs",
    searchable: true,
    nothingFoundMessage: data ? "None in this group" : "Loading…",
    comboboxProps: { withinPortal: false },
  };
  return (
    <Stack gap="xs">
      <MultiSelect
        {...shared}
        label="Relations"
        placeholder={relation.length === 0 ? "All" : undefined}
        error={error?.message}
        data={[...relations].map((value) => ({ value, label: humanise(value) }))}
        value={relation}
        onChange={(value) => setView({ relation: value })}
      />
      <MultiSelect
        {...shared}
        label="Types of neighbour"
        placeholder={type.length === 0 ? "All" : undefined}
        data={[...types]}
        value={type}
        onChange={(value) => setView({ type: value })}
      />
      <Button
        variant="default"
        size="xs"
        disabled={relation.length + type.length === 0}
        onClick={() => setView({ relation: null, type: null })}
      >
        Clear the filters
      </Button>
    </Stack>
  );
}
