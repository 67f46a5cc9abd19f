import { Button, Menu } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, type RefObject, useState } from "react";
import {
  ExportFactsDocument,
  type ExportFactsQuery,
  type FactExportFragment,
  NeighborhoodDocument,
  PathsDocument,
} from "../api/generated.ts";
import { send } from "../api/send.ts";
import type { CanvasHandle } from "../graph/graph-canvas.tsx";
import { type Scope, useScope } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { download, downloadCsv } from "../ui/download.ts";
import { formatCount } from "../ui/words.ts";
import { factRows } from "./fact-csv.ts";
import { expansionsOf, factsOf, neighborhoodOf, pathsOf, validityOf } from "./requests.ts";
import type { Drawn } from "./scene.ts";
import { useView, type View } from "./view.ts";

interface Props {
  readonly drawn: Drawn | undefined;
  readonly canvas: RefObject<CanvasHandle | null>;
}

export function ExportMenu({ drawn, canvas }: Props): ReactNode {
  const [scope, [view]] = [useScope(), useView()];
  const { isEvent } = useVocabulary();
  const [opened, setOpened] = useState(false);
  const [fetched, setFetched] = useState(0);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (job: () => Promise<void>) => job(),
    onSuccess: () => setOpened(false),
    onSettled: () => setFetched(0),
  });

  const centre = drawn?.ends[0] ?? "";
  const listed = view.node ?? centre;
  const nameOf = (id: string): string => drawn?.shown.entities.find((entity) => entity.id === id)?.name ?? "facts";
  const jobs: Record<string, () => Promise<void>> = {
    "Picture (PNG)": async () => {
      const picture = await canvas.current?.toPng();
      if (picture) download(`${nameOf(centre)}.png`, picture);
    },
    "Facts drawn (CSV)": async () =>
      downloadCsv(`${nameOf(centre)}.csv`, factRows(await drawnFacts(scope, view, centre), isEvent)),
  };
  if (view.to === null) {
    jobs["The whole table (CSV)"] = async () =>
      downloadCsv(`${nameOf(listed)}.csv`, factRows(await listedFacts(scope, view, listed, setFetched), isEvent));
  }

  return (
    <Menu
      opened={opened}
      onChange={setOpened}
      position="bottom-end"
      shadow="md"
      width={210}
      closeOnItemClick={false}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>
        <Button variant="default" size="xs" px={10} ml="auto" disabled={!drawn} leftSection={<Download size={14} />}>
          {fetched > 0 ? `${formatCount(fetched)}…` : "Export"}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(jobs).map(([label, job]) => (
          <Menu.Item key={label} disabled={isPending} onClick={() => mutate(job)}>
            {label}
          </Menu.Item>
        ))}
        {error && <Menu.Label c="var(--bad)">{error.message}</Menu.Label>}
      </Menu.Dropdown>
    </Menu>
  );
}

/** The picture's own reads again, now with sources. */
async function drawnFacts(scope: Scope, view: View, centre: string): Promise<FactExportFragment[]> {
  if (view.to !== null) {
    const { paths } = await send(PathsDocument, { ...pathsOf(scope, view, centre, view.to), sources: true });
    return paths.paths.flatMap(({ exported }) => exported ?? []);
  }
  const requests = [neighborhoodOf(scope, view, centre), ...expansionsOf(scope, view)];
  const answers = await Promise.all(requests.map((each) => send(NeighborhoodDocument, { ...each, sources: true })));
  return answers.flatMap(({ neighborhood }) => neighborhood.exported ?? []);
}

async function listedFacts(
  scope: Scope,
  view: View,
  entity: string,
  progress: (count: number) => void,
): Promise<FactExportFragment[]> {
  const variables = { ...scope, where: factsOf(view, entity), validity: validityOf(view) };
  const all: FactExportFragment[] = [];
  let after: string | null = null;
  do {
    const { facts }: ExportFactsQuery = await send(ExportFactsDocument, { ...variables, after });
    progress(all.push(...facts.nodes));
    after = facts.pageInfo.hasNextPage ? facts.pageInfo.endCursor : null;
  } while (after !== null);
  return all;
}
