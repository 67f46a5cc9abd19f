import { Button, Center, Loader, Stack, Text } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  readonly role?: "alert";
  readonly children: ReactNode;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Stands where content would be, and says why there is none. */
export function Notice({ title, role, children, action }: Props): ReactNode {
  return (
    <Center flex={1} p="xl" role={role}>
      <Stack align="center" gap={6} maw={440} ta="center" style={{ overflowWrap: "anywhere" }}>
        <Text fw={600} fz={14}>
          {title}
        </Text>
        <Text size="sm" c="dimmed">
          {children}
        </Text>
        {action && (
          <Button variant="default" size="xs" mt={6} onClick={action.run}>
            {action.label}
          </Button>
        )}
      </Stack>
    </Center>
  );
}

export function Failure({ what, error }: { what: string; error: Error }): ReactNode {
  const client = useQueryClient();
  return (
    <Notice
      role="alert"
      title={`Could not load ${what}`}
      action={{ label: "Try again", run: () => void client.refetchQueries({ type: "active" }) }}
    >
      {error.message}
    </Notice>
  );
}

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <Center flex={1} p="lg" c="dimmed" style={{ gap: 8 }}>
      <Loader size="xs" /> Loading {what}…
    </Center>
  );
}
