"use client";

import { Button } from "@mantine/core";
import { type QueryKey, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useOperation, useWrite } from "../api/client.ts";
import { IngestionStatusDocument, RetryFailedEpisodesDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { PageHeader } from "../ui/page.tsx";
import { Strip } from "../ui/strip.tsx";
import { formatCount } from "../ui/words.ts";
import { AddEpisode } from "./add-episode.tsx";
import { EpisodeList } from "./episode-list.tsx";
import { Filters } from "./filters.tsx";
import { useEpisodesView } from "./view.ts";
import { describeUsage } from "./wording.ts";

const LISTS = ["EpisodeList", "EpisodeInFull", "ThreadNames", "ThreadSummary"];

export function Episodes(): ReactNode {
  const { group, knownAt } = useScope();
  const client = useQueryClient();
  const [view, setView] = useEpisodesView();
  const [outcome, setOutcome] = useState<string | null>(null);
  const retry = useWrite(RetryFailedEpisodesDocument);
  const { data, dataUpdatedAt } = useOperation(IngestionStatusDocument, { group }, { pollMs: 1500 });
  const status = data?.status;

  // Only the status is polled, since it is cheap. The lists are read again when it moves, and while work is pending.
  const tick = status?.pendingEpisodes ? dataUpdatedAt : null;
  useEffect(() => {
    if (!status) return;
    const predicate = ({ queryKey }: { queryKey: QueryKey }): boolean => LISTS.includes(String(queryKey[0]));
    void client.invalidateQueries({ predicate }, { cancelRefetch: tick === null });
  }, [client, status, tick]);

  const health = status && [
    status.pendingEpisodes > 0 && `${formatCount(status.pendingEpisodes)} pending`,
    status.episodesAwaitingModel > 0 && `${formatCount(status.episodesAwaitingModel)} awaiting a model`,
    status.usage.calls > 0 && describeUsage(status.usage),
  ];

  return (
    <>
      <PageHeader
        title="Episodes"
        hint={health?.filter(Boolean).join(" · ")}
        actions={
          knownAt === null && (
            <>
              {status && status.failedEpisodes > 0 && (
                <Button variant="default" size="xs" loading={retry.isPending} onClick={() => retry.mutate({ group })}>
                  Retry {formatCount(status.failedEpisodes)} failed
                </Button>
              )}
              <Button size="xs" onClick={() => setView({ add: true })}>
                Add an episode
              </Button>
            </>
          )
        }
      />
      {status?.notice && <Strip tone="warn">{status.notice}</Strip>}
      {retry.error && <Strip tone="bad">{retry.error.message}</Strip>}
      <Filters />
      <EpisodeList onOutcome={setOutcome} />
      {outcome !== null && <Strip>{outcome}</Strip>}
      {view.add && <AddEpisode />}
    </>
  );
}
