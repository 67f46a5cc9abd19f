import { Button, Code, CopyButton, Group } from "@mantine/core";
import type { ReactNode } from "react";

/** Code to copy. */
export function Snippet({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <section aria-label={name}>
      <Group justify="space-between" mb={4} fw={500}>
        {name}
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" size="compact-xs" onClick={copy}>
              {copied ? "Copied" : `Copy the ${name.toLowerCase()}`}
            </Button>
          )}
        </CopyButton>
      </Group>
      <Code block mah="34dvh" tabIndex={0}>
        {text}
      </Code>
    </section>
  );
}
