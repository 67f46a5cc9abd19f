import { Button, Menu } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EntityLabelFragment } from "../../api/generated.ts";
import { useAddress } from "../../shell/scope.ts";
import { EraseDialog } from "./erase-dialog.tsx";
import { MergeDialog } from "./merge-dialog.tsx";
import { RenameDialog } from "./rename-dialog.tsx";
import { RetypeDialog } from "./retype-dialog.tsx";
import { SplitDialog } from "./split-dialog.tsx";

const EDITS = [
  { label: "Merge with another…", Dialog: MergeDialog },
  { label: "Split by mention…", Dialog: SplitDialog },
  { label: "Rename…", Dialog: RenameDialog },
  { label: "Change type…", Dialog: RetypeDialog },
  { label: "Erase…", Dialog: EraseDialog },
];

export function EditMenu({ entity }: { entity: EntityLabelFragment }): ReactNode {
  const [{ knownAt }, setAddress] = useAddress();
  const [open, setOpen] = useState<(typeof EDITS)[number] | null>(null);
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" size="xs" rightSection={<ChevronDown size={14} />}>
            Edit
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {knownAt !== null && (
            <Menu.Item onClick={() => setAddress({ knownAt: null })}>Show what is known now, to edit it</Menu.Item>
          )}
          {EDITS.map((edit) => (
            <Menu.Item key={edit.label} disabled={knownAt !== null} onClick={() => setOpen(edit)}>
              {edit.label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {open && <open.Dialog entity={entity} onClose={() => setOpen(null)} />}
    </>
  );
}
