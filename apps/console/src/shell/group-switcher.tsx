import { Select } from "@mantine/core";
import { Layers } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StartQuery } from "../api/generated.ts";
import { useGo } from "./links.tsx";
import { useScope } from "./scope.ts";
import { useScreen } from "./screens.ts";

export function GroupSwitcher({ groups }: { groups: StartQuery["groups"] }): ReactNode {
  const { group } = useScope();
  const [go, screen] = [useGo(), useScreen()];
  const [typed, setTyped] = useState("");
  const known = [...new Set([group, ...groups.map(({ id }) => id)])].sort();
  return (
    <Select
      aria-label="Group"
      size="xs"
      w={150}
      leftSection={<Layers size={14} />}
      // A group exists once it is written to, so any name can be opened.
      data={typed === "" || known.includes(typed) ? known : [...known, typed]}
      renderOption={({ option: { value } }) => (known.includes(value) ? value : `New group “${value}”`)}
      onSearchChange={(text) => setTyped(text.trim())}
      comboboxProps={{ width: 240, position: "bottom-start", shadow: "md" }}
      value={group}
      searchable
      limit={100}
      allowDeselect={false}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(next) => go(screen, { group: next })}
    />
  );
}
