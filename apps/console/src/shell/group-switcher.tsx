import { Select } from "@mantine/core";
import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import type { StartQuery } from "../api/generated.ts";
import { useView } from "./view.ts";

export function GroupSwitcher({ group, groups }: { group: string; groups: StartQuery["groups"] }): ReactNode {
  const [, setView] = useView();
  return (
    <Select
      aria-label="Group"
      size="xs"
      w={170}
      leftSection={<Layers size={14} />}
      data={[...new Set([group, ...groups.map(({ id }) => id)])].sort()}
      value={group}
      searchable
      limit={100}
      nothingFoundMessage="No such group"
      allowDeselect={false}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(next) => setView({ group: next, entity: null, fact: null, size: null }, { history: "push" })}
    />
  );
}
