import { Button, Popover } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { EntitySearch } from "../entities/entity-search.tsx";
import { useView } from "./view.ts";

export function PathPicker(): ReactNode {
  const [, setView] = useView();
  const [opened, { toggle, close }] = useDisclosure();
  return (
    <Popover opened={opened} onDismiss={close} position="bottom-start" shadow="md" width={320} trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" size="xs" px={10} leftSection={<Route size={14} />} onClick={toggle}>
          Paths
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <EntitySearch
          label="Find paths to"
          onPick={({ id }) => {
            close();
            void setView({ to: id, node: null, fact: null }, { history: "push" });
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );
}
