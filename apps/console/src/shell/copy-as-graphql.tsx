import { Modal, NativeSelect, Stack, Text } from "@mantine/core";
import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Snippet } from "../ui/snippet.tsx";
import { humanise } from "../ui/words.ts";

interface Read {
  readonly label: string;
  readonly query: string;
  readonly variables: string;
}

const OF_THE_FRAME = new Set(["Start", "PendingCount", "Notices", "Viewer", "NamesContaining", "EntityHints"]);

/** The reads behind what is on screen, exactly as they were sent. */
export function CopyAsGraphql({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const [reads] = useState(() => readsOnScreen(client));
  const [index, setIndex] = useState(0);
  const read = reads[index];
  return (
    <Modal opened onClose={onClose} title="Copy as GraphQL" size={720} closeButtonProps={{ "aria-label": "Close" }}>
      {read ? (
        <Stack gap="sm">
          <NativeSelect
            size="xs"
            label="What this screen asked"
            value={index}
            data={reads.map(({ label }, value) => ({ label, value: String(value) }))}
            onChange={({ currentTarget }) => setIndex(Number(currentTarget.value))}
          />
          <Snippet name="Query" text={read.query} />
          <Snippet name="Variables" text={read.variables} />
        </Stack>
      ) : (
        <Text size="sm">This screen has not asked for anything yet.</Text>
      )}
    </Modal>
  );
}

/** The largest answer comes first, since that is most of what the screen shows. */
function readsOnScreen(client: QueryClient): Read[] {
  const active = client.getQueryCache().findAll({ type: "active" });
  const names = active.map(({ queryKey }) => queryKey[0]);
  return active
    .map(({ queryKey: [name, variables], meta, state }, index) => {
      const number = names.slice(0, index + 1).filter((other) => other === name).length;
      const words = humanise(String(name)).replace(/^./, (first) => first.toUpperCase());
      return {
        label: number > 1 ? `${words} (${number})` : words,
        query: OF_THE_FRAME.has(String(name)) ? "" : String(meta?.text ?? "").trim(),
        variables: JSON.stringify(variables, null, 2),
        size: JSON.stringify(state.data ?? null).length,
      };
    })
    .filter(({ query }) => query !== "")
    .sort((a, b) => b.size - a.size);
}
