import { Select } from "@mantine/core";
import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import type { StartQuery } from "../api/generated.ts";
import { useGo } from "./links.tsx";
import { useScope } from "./scope.ts";
import { useScreen } from "./screens.ts";

export function GroupSwitcher({ groups }: { groups: StartQuery["groups"] }): ReactNode {
  const { group } = useScope();
  const [go, screen] = [useGo(), useScreen()];
  return (
    <Select
      aria-label="Group"
      size="xs"
      w={150}
      leftSection={<Layers size={14} />}
      data={[...new Set([group, ...groups.map(({ id }) => id)])].sort()}
      value={group}
      searchable
      limit={100}
      nothingFoundMessage="No such group"
      allowDeselect={false}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(next) => go(screen, { group: next })}
    />
  );
}
