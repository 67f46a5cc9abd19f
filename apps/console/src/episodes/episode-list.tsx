import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useEffect } from "react";
import { usePages } from "../api/client.ts";
import { EpisodeListDocument, type EpisodeWhere } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { useListKeys } from "../ui/keys.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { ShowMore, Tag } from "../ui/page.tsx";
import { Split, SplitRow } from "../ui/split.tsx";
import { counted } from "../ui/words.ts";
import { EpisodePane } from "./episode-pane.tsx";
import { NO_FILTERS, useEpisodesView } from "./view.ts";
import { originOf, STATUS_TONES, STATUSES, titleOf } from "./wording.ts";

export function EpisodeList({ onOutcome }: { onOutcome: (text: string) => void }): ReactNode {
  const scope = useScope();
  const [{ episode, status, source, thread, ...view }, setView] = useEpisodesView();
  const [key] = useDebouncedValue(view.key.trim(), 200);
  const where: EpisodeWhere = {
    ...(status && { status: [status] }),
    ...(source && { source: [source] }),
    ...(thread !== null && { thread }),
    ...(view.import !== null && { metadata: [{ property: "import", eq: view.import }] }),
    ...(key !== "" && { key: { contains: key } }),
  };
  // A conversation reads from its start.
  const order = thread === null ? "DESC" : "ASC";
  const pages = usePages(EpisodeListDocument, { ...scope, where, order }, ({ episodes }) => episodes);
  const ids = pages.nodes.map(({ id }) => id);
  const current = episode ?? ids[0] ?? null;
  const open = (id: string): void => void setView({ episode: id, claim: null });
  useListKeys(ids, current, open);

  // Once shown, an episode stays, even if a later one arrives.
  const settled = key === view.key.trim();
  useEffect(() => {
    if (episode === null && current !== null && settled) void setView({ episode: current });
  }, [episode, current, settled, setView]);

  if (!pages.data)
    return pages.error ? <Failure what="the episodes" error={pages.error} /> : <Loading what="the episodes" />;
  if (current === null && Object.keys(where).length > 0) {
    return (
      <Notice
        title="No episode matches these filters"
        action={{ label: "Clear the filters", run: () => void setView(NO_FILTERS) }}
      >
        The group may have others.
      </Notice>
    );
  }
  if (current === null && (scope.asOf ?? scope.knownAt) !== null) {
    return <Notice title="No episodes by then">None had been stated and recorded at these clocks.</Notice>;
  }
  if (current === null) {
    return (
      <Notice title="No episodes yet" action={{ label: "Add the first", run: () => void setView({ add: true }) }}>
        An episode is one thing that Erstwhile is told: a text, a message, a JSON record or typed facts.
      </Notice>
    );
  }
  const total = pages.data.episodes.totalCount;
  return (
    <Split
      label="Episode list"
      count={`${counted(total, "episode")}, the ${order === "ASC" ? "earliest" : "latest"} stated first`}
      more={<ShowMore pages={pages} total={total} />}
      rows={pages.nodes.map((row) => (
        <SplitRow
          key={row.id}
          title={titleOf(row)}
          meta={originOf(row)}
          current={row.id === current}
          onOpen={() => open(row.id)}
        >
          {row.status !== "DONE" && <Tag tone={STATUS_TONES[row.status]}>{STATUSES[row.status]}</Tag>}
        </SplitRow>
      ))}
    >
      <EpisodePane key={current} id={current} onOutcome={onOutcome} />
    </Split>
  );
}
