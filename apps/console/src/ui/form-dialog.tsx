import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly action: string;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly write?: { readonly isPending: boolean; readonly error: Error | null };
  readonly disabled?: boolean;
  readonly danger?: boolean;
  readonly children: ReactNode;
}

/** Asks before a write. It is open while it is mounted, and stays open with the reason if the write fails. */
export function FormDialog(props: Props): ReactNode {
  const { title, action, onSubmit, onClose, write, disabled, danger, children } = props;
  return (
    <Modal
      opened
      onClose={onClose}
      title={<strong>{title}</strong>}
      size={620}
      closeOnClickOutside={false}
      closeButtonProps={{ "aria-label": "Close" }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!disabled && !write?.isPending) onSubmit();
        }}
      >
        <Stack gap="sm">
          {children}
          {write?.error && (
            <Text role="alert" size="sm" c="var(--bad)">
              {write.error.message}
            </Text>
          )}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" size="xs" onClick={onClose}>
              Cancel
            </Button>
            <Button
              type="submit"
              size="xs"
              color={danger ? "red.9" : undefined}
              loading={write?.isPending}
              disabled={disabled}
            >
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
