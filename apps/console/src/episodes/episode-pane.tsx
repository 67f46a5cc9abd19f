import { Anchor, Code, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EpisodeInFullDocument, type EpisodeInFullQuery } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { Card, Tag } from "../ui/page.tsx";
import { Properties } from "../ui/properties.tsx";
import { Pane, PaneTitle } from "../ui/split.tsx";
import { Strip } from "../ui/strip.tsx";
import { attributePairs, counted } from "../ui/words.ts";
import { Actions } from "./actions.tsx";
import { EpisodeText } from "./episode-text.tsx";
import classes from "./episodes.module.css";
import { SetAside } from "./set-aside.tsx";
import { Thread } from "./thread.tsx";
import { useEpisodesView } from "./view.ts";
import { describeUsage, originOf, SOURCES, STATUS_TONES, STATUSES } from "./wording.ts";

export type Episode = NonNullable<EpisodeInFullQuery["episode"]>;

export function EpisodePane({ id, onOutcome }: { id: string; onOutcome: (text: string) => void }): ReactNode {
  const { group, knownAt } = useScope();
  const [{ thread }] = useEpisodesView();
  const { data, error } = useOperation(EpisodeInFullDocument, { group, knownAt, id });
  if (!data) return error ? <Failure what="the episode" error={error} /> : <Loading what="the episode" />;
  const { episode, decisions } = data;
  if (!episode)
    return <Notice title="There is no such episode">It may have been erased, or was not yet recorded.</Notice>;
  const { status, extraction } = episode;

  return (
    <Pane label="Episode">
      <Group justify="space-between" align="flex-start" gap="xs">
        <div style={{ flex: "1 1 220px" }}>
          <PaneTitle>{episode.name || SOURCES[episode.source]}</PaneTitle>
          <Group gap={6} c="dimmed">
            <Tag tone={STATUS_TONES[status]}>{STATUSES[status]}</Tag>
            {originOf(episode)}
          </Group>
        </div>
        {knownAt === null && <Actions episode={episode} onOutcome={onOutcome} />}
      </Group>
      {episode.error !== null && (
        <Strip tone={status === "FAILED" ? "bad" : "warn"}>
          {status === "FAILED" ? `Failed after ${counted(episode.attempts, "attempt")}.` : "The last attempt failed."}{" "}
          {episode.error}
        </Strip>
      )}
      <EpisodeText episode={episode} />
      {extraction && extraction.setAside.length > 0 && <SetAside claims={extraction.setAside} />}
      {thread !== null && <Thread name={thread} />}
      <Card
        title="Details"
        actions={
          decisions.totalCount > 0 && (
            <ScreenLink to="review" with={{ tab: "log", episode: id }}>
              {counted(decisions.totalCount, "decision")} came of it
            </ScreenLink>
          )
        }
      >
        <Details episode={episode} />
        {extraction && (
          <details className={classes.output}>
            <summary>What the model answered</summary>
            <Code block>{JSON.stringify(extraction.output, null, 2)}</Code>
          </details>
        )}
      </Card>
    </Pane>
  );
}

function Details({ episode }: { episode: Episode }): ReactNode {
  const [, setView] = useEpisodesView();
  const { thread, usage, retractedAt } = episode;
  const rows: [string, ReactNode][] = [
    ["Stated", formatDate(episode.referenceTime, episode.referencePrecision)],
    ["Recorded", formatDate(episode.recordedAt, "INSTANT")],
    ["Retracted", retractedAt && formatDate(retractedAt, "INSTANT")],
    ["Speaker", [episode.speaker, episode.role].filter(Boolean).join(", ")],
    ["Source", episode.sourceDescription],
    [
      "Thread",
      thread && (
        <Anchor component="button" inherit onClick={() => setView({ thread: thread.name })}>
          {thread.name}
        </Anchor>
      ),
    ],
    ["Key", episode.key],
    [
      "Metadata",
      attributePairs(episode.metadata)
        .map((pair) => pair.join(": "))
        .join("; "),
    ],
    ["Instructions", episode.instructions],
    ["Model", episode.extraction?.model],
    ["Usage", usage.calls > 0 && describeUsage(usage)],
  ];
  return <Properties rows={rows.filter(([, value]) => value)} />;
}
