import { Button, Group, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { usePages } from "../../api/client.ts";
import { EntityMergesDocument, type PastMergeFragment } from "../../api/generated.ts";
import { UndoDialog } from "../../review/undo-dialog.tsx";
import { RULES, titleOf } from "../../review/wording.ts";
import { ScreenLink } from "../../shell/links.tsx";
import { useScope } from "../../shell/scope.ts";
import { formatDate } from "../../time/dates.ts";
import { Failure, Loading } from "../../ui/notice.tsx";
import { Card, ShowMore, Tag, type Tone } from "../../ui/page.tsx";
import classes from "../entity.module.css";

export function MergeHistory({ entity }: { entity: string }): ReactNode {
  const { group, knownAt } = useScope();
  const [undoing, setUndoing] = useState<PastMergeFragment | null>(null);
  const [done, setDone] = useState("");
  const pages = usePages(EntityMergesDocument, { group, knownAt, id: entity }, (result) => result.entity?.decisions, {
    keepWhileSame: ["id"],
  });
  const total = pages.data?.entity?.decisions.totalCount;
  return (
    <Card flush title="Merge history">
      <VisuallyHidden role="status">{done}</VisuallyHidden>
      {pages.error ? <Failure what="the merges" error={pages.error} /> : !pages.data && <Loading what="the merges" />}
      <ul className={classes.items}>
        {total === 0 && (
          <li>
            <small>Never merged or split.</small>
          </li>
        )}
        {pages.nodes.map((decision) => {
          const { id, status, rule, review, recordedAt } = decision;
          const [outcome, tone] = outcomeOf(decision);
          return (
            <li key={id}>
              <Group gap={6} justify="space-between">
                <Tag tone={tone}>{outcome}</Tag>
                {knownAt === null && status !== "PENDING" && status !== "UNDONE" && (
                  <Button variant="default" size="compact-xs" onClick={() => setUndoing(decision)}>
                    Undo…
                  </Button>
                )}
              </Group>
              <ScreenLink to="review" with={{ decision: id, tab: status === "PENDING" ? null : "log" }}>
                {titleOf(decision)}
              </ScreenLink>
              <small>
                {[formatDate(recordedAt, "DAY"), RULES[rule], review?.by, review?.note && `“${review.note}”`]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </li>
          );
        })}
      </ul>
      <ShowMore pages={pages} total={total} />
      {undoing && <UndoDialog decision={undoing} note={null} onDone={setDone} onClose={() => setUndoing(null)} />}
    </Card>
  );
}

function outcomeOf({ status, rule }: PastMergeFragment): [string, Tone] {
  if (status === "UNDONE") return [rule === "SPLIT" ? "Split, then undone" : "Undone", "plain"];
  if (status === "PENDING") return ["Awaits review", "warn"];
  if (rule === "SPLIT") return ["Split", "plain"];
  return status === "REJECTED"
    ? ["Kept apart", "plain"]
    : [status === "APPLIED" && rule !== "MANUAL" ? "Merged automatically" : "Merged", "good"];
}
