import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { AwaitingReviewDocument, type AwaitingReviewQuery, type NameOfSideFragment } from "../api/generated.ts";
import { statement } from "../facts/fact-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card, Tag } from "../ui/page.tsx";
import { counted } from "../ui/words.ts";
import classes from "./overview.module.css";

export function AwaitingReview(): ReactNode {
  const { data, error } = useOperation(AwaitingReviewDocument, { group: useScope().group });
  return (
    <Card title="Awaiting review" flush actions={<ScreenLink to="review">Open the queue</ScreenLink>}>
      {error && <Failure what="the queue" error={error} />}
      {!data && !error && <Loading what="the queue" />}
      {data && (
        <ul className={classes.rows}>
          <li className={classes.quiet}>{summaryOf(data)}</li>
          {data.reviewQueue.nodes.map((decision) => (
            <li key={decision.id}>
              <ScreenLink to="review" with={{ decision: decision.id }} className={classes.subject}>
                {question(decision)}
              </ScreenLink>
              <Tag>{decision.kind.toLowerCase()}</Tag>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function summaryOf({ merges, reviewQueue: { totalCount } }: AwaitingReviewQuery): string {
  if (totalCount === 0) return "Nothing waits. Doubtful merges and invalidations will come here.";
  return `${counted(merges.totalCount, "merge")} and ${counted(totalCount - merges.totalCount, "invalidation")}`;
}

function question({ kind, left, right, loser }: AwaitingReviewQuery["reviewQueue"]["nodes"][number]): string {
  if (kind === "MERGE") return `Are “${nameOf(left)}” and “${nameOf(right)}” the same?`;
  const fact = loser?.fact ? statement(loser.fact) : (loser?.claim?.sentence ?? loser?.claim?.quote);
  return fact ? `Did this end? “${fact}”` : "Did a fact end?";
}

function nameOf(side: NameOfSideFragment | null): string {
  return side?.entity?.name ?? side?.mentions.nodes[0]?.name ?? "unknown";
}
