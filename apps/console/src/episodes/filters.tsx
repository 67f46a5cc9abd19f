import { Button, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { ThreadNamesDocument } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { Filter, optionsOf, Toolbar } from "../ui/split.tsx";
import { useEpisodesView } from "./view.ts";
import { SOURCES, STATUSES } from "./wording.ts";

export function Filters(): ReactNode {
  const [view, setView] = useEpisodesView();
  const { data } = useOperation(ThreadNamesDocument, { ...useScope() }, { keepWhileSame: ["group"] });
  const threads = data?.threads.nodes.map(({ name }) => ({ value: name, label: name })) ?? [];
  const set = (filters: Partial<typeof view>): void => void setView({ ...filters, episode: null, claim: null });
  return (
    <Toolbar>
      <Filter label="Status" value={view.status} options={optionsOf(STATUSES)} onChange={(status) => set({ status })} />
      <Filter label="Kind" value={view.source} options={optionsOf(SOURCES)} onChange={(source) => set({ source })} />
      <Filter label="Thread" searchable value={view.thread} options={threads} onChange={(thread) => set({ thread })} />
      <TextInput
        size="xs"
        w={150}
        aria-label="Key contains"
        placeholder="Key contains"
        value={view.key}
        onChange={({ currentTarget }) => set({ key: currentTarget.value })}
      />
      {view.import !== null && (
        <Button size="xs" variant="default" onClick={() => set({ import: null })}>
          From one import: show all
        </Button>
      )}
      <ScreenLink to="search" with={{ show: "episodes" }}>
        Search their text
      </ScreenLink>
    </Toolbar>
  );
}
