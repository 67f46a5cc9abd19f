import { Group } from "@mantine/core";
import type { ReactNode } from "react";

const BACKGROUNDS = { plain: "var(--hover)", warn: "var(--past)", bad: "var(--bad-soft)" } as const;

interface Props {
  readonly tone?: keyof typeof BACKGROUNDS;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A message across a screen or a pane, with what can be done about it. */
export function Strip({ tone = "plain", actions, children }: Props): ReactNode {
  return (
    <Group
      role={tone === "bad" ? "alert" : "status"}
      flex="none"
      gap="xs"
      wrap="nowrap"
      px="md"
      py={5}
      mih={34}
      bg={BACKGROUNDS[tone]}
    >
      <div style={{ flex: 1, minWidth: 0, overflowWrap: "anywhere" }}>{children}</div>
      {actions}
    </Group>
  );
}
