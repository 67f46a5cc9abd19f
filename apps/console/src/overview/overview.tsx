"use client";

import { useQueryClient } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useRef } from "react";
import { useOperation } from "../api/client.ts";
import { IngestionHealthDocument, TotalsDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card, Page } from "../ui/page.tsx";
import { AwaitingReview } from "./awaiting-review.tsx";
import { FirstSteps } from "./first-steps.tsx";
import { Ingestion } from "./ingestion.tsx";
import classes from "./overview.module.css";
import { RecentChanges } from "./recent-changes.tsx";
import { Breakdown, Tiles } from "./totals.tsx";

const Activity = dynamic(async () => (await import("./activity.tsx")).Activity, { ssr: false });

export function Overview(): ReactNode {
  const { group } = useScope();
  const { data, error } = useOperation(IngestionHealthDocument, { group }, { pollMs: 5000 });
  const latest = data && (data.groups.find(({ id }) => id === group)?.recordedAt ?? null);
  useRefreshAfter(latest);
  if (error) return <Failure what="this group" error={error} />;
  if (!data) return <Loading what="this group" />;
  if (!latest) return <FirstSteps demo={data.groups.some(({ id }) => id === "demo")} />;
  return (
    <Page title="Overview" hint={`“${group}” was last written to on ${formatDate(latest, "INSTANT")}`}>
      <Contents>
        <Ingestion status={data.status} />
      </Contents>
    </Page>
  );
}

function Contents({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useOperation(TotalsDocument, { ...useScope() }, { keepWhileSame: ["group"] });
  if (error) return <Failure what="the counts" error={error} />;
  return (
    <>
      <Tiles totals={data} />
      <div className={classes.columns}>
        <div>
          <Card title="Facts over time">
            <div className={classes.activity}>{data && <Activity />}</div>
          </Card>
          <RecentChanges />
          {data && <Breakdown totals={data} />}
        </div>
        <div>
          {children}
          <AwaitingReview />
        </div>
      </div>
    </>
  );
}

/** Only the cheap read is polled. The counts are asked again when it shows a new commit. */
function useRefreshAfter(commit: string | null | undefined): void {
  const client = useQueryClient();
  const seen = useRef(commit);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== commit) {
      void client.invalidateQueries(
        { predicate: ({ queryKey }) => queryKey[0] !== "IngestionHealth" },
        { cancelRefetch: false },
      );
    }
    seen.current = commit;
  }, [commit, client]);
}
