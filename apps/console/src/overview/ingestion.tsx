import type { ReactNode } from "react";
import type { IngestionHealthQuery } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { Card, Tag, type Tone } from "../ui/page.tsx";
import { counted, formatCount } from "../ui/words.ts";
import classes from "./overview.module.css";

type Status = IngestionHealthQuery["status"];

const EMBEDDER: Readonly<Record<string, string>> = {
  OFF: "Off: search is by keyword",
  IDLE: "Loads when first needed",
  LOADING: "Loading",
  READY: "Ready",
  FAILED: "Failed",
};

export function Ingestion({ status }: { status: Status }): ReactNode {
  const { usage, embedder } = status;
  const [tone, verdict] = healthOf(status);
  const rows: [string, ReactNode][] = [
    ["Queued or being read", episodes(status.pendingEpisodes, "QUEUED")],
    ["Waiting for a model", episodes(status.episodesAwaitingModel, "AWAITING_MODEL")],
    ["Failed", episodes(status.failedEpisodes, "FAILED")],
    [
      "Model use",
      usage.calls === 0
        ? "None"
        : `${counted(usage.calls, "call")}, ${counted(usage.inputTokens + usage.outputTokens, "token")}`,
    ],
    ["Embedder", EMBEDDER[embedder.state] ?? embedder.state],
  ];
  if (embedder.state !== "OFF") rows.push(["Texts to embed", formatCount(status.pendingEmbeddings)]);
  return (
    <Card
      title="Ingestion"
      hint={<Tag tone={tone}>{verdict}</Tag>}
      actions={
        <ScreenLink to="episodes" with={{ add: "true" }}>
          Add an episode
        </ScreenLink>
      }
    >
      <dl className={classes.figures}>
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {[status.notice, embedder.notice].map(
        (notice) =>
          notice && (
            <p key={notice} className={classes.notice}>
              {notice}
            </p>
          ),
      )}
    </Card>
  );
}

function healthOf({ failedEpisodes, episodesAwaitingModel, pendingEpisodes, notice }: Status): [Tone, string] {
  if (failedEpisodes > 0) return ["bad", "Some failed"];
  if (episodesAwaitingModel > 0 || notice !== null) return ["warn", "Waiting"];
  return pendingEpisodes > 0 ? ["accent", "Reading"] : ["good", "Up to date"];
}

function episodes(count: number, status: string): ReactNode {
  if (count === 0) return "None";
  return (
    <ScreenLink to="episodes" with={{ status }}>
      {counted(count, "episode")}
    </ScreenLink>
  );
}
