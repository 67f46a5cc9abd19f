import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { type DecisionInFullFragment, ReviewItemDocument } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { Card, Tag } from "../ui/page.tsx";
import { Pane, PaneTitle } from "../ui/split.tsx";
import { counted } from "../ui/words.ts";
import { Invalidation } from "./invalidation.tsx";
import { Merge } from "./merge.tsx";
import classes from "./review.module.css";
import { describeReview, FLAGS, RULES, STATUS_TONES, STATUSES, titleOf } from "./wording.ts";

interface Props {
  readonly id: string;
  /** A dry run is of the present, so an earlier version shows no consequence. */
  readonly knownAt: string | null;
  /** What can be done with it. It is given the version on screen. */
  readonly children: (decision: DecisionInFullFragment) => ReactNode;
}

export function DecisionPane({ id, knownAt, children }: Props): ReactNode {
  const { group } = useScope();
  const { data, error } = useOperation(ReviewItemDocument, { group, knownAt, id });
  if (!data) return error ? <Failure what="the decision" error={error} /> : <Loading what="the decision" />;
  const { decision } = data;
  if (!decision) {
    return (
      <Notice title="There is no such decision">
        Later evidence or another verdict may have settled it, or it was not yet recorded.
      </Notice>
    );
  }
  const Evidence = decision.kind === "MERGE" ? Merge : Invalidation;

  return (
    <>
      <Pane label="Decision">
        <div>
          <PaneTitle>{titleOf(decision)}</PaneTitle>
          <Group gap={6} c="dimmed">
            <Tag tone={STATUS_TONES[decision.status]}>{STATUSES[decision.status]}</Tag>
            {decision.kind === "MERGE" ? "Merge" : "Invalidation"} · {RULES[decision.rule]}
            {decision.flags.map((flag) => (
              <Tag key={flag} tone="warn">
                {FLAGS[flag]}
              </Tag>
            ))}
          </Group>
        </div>
        <Evidence decision={decision} live={knownAt === null} />
        <History decision={decision} />
      </Pane>
      {children(decision)}
    </>
  );
}

function History({ decision: { history, episode, batch } }: { decision: DecisionInFullFragment }): ReactNode {
  const rows = history.nodes.map((version, index): [string, ReactNode] => {
    const { review, recordedAt, status } = version;
    const fresh = review?.recordedAt === recordedAt;
    const automatic =
      index > 0 ? "Updated by later evidence" : status === "PENDING" ? "Queued for review" : "Decided automatically";
    return [recordedAt, fresh ? `${describeReview(version)}${review.note ? `: ${review.note}` : ""}` : automatic];
  });
  const later = history.totalCount - rows.length;
  return (
    <Card
      title="History"
      actions={
        <>
          {episode && (
            <ScreenLink to="episodes" with={{ episode: episode.id }}>
              The episode behind it
            </ScreenLink>
          )}
          {batch !== null && (
            <ScreenLink to="review" with={{ tab: "log", batch }}>
              Its batch
            </ScreenLink>
          )}
        </>
      }
    >
      <ol className={classes.history}>
        {rows.map(([time, text]) => (
          <li key={time}>
            <time dateTime={time}>{formatDate(time, "INSTANT")}</time>
            <span>{text}</span>
          </li>
        ))}
      </ol>
      {later > 0 && `And ${counted(later, "later version")}.`}
    </Card>
  );
}
