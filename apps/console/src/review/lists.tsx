import { type ReactNode, useEffect } from "react";
import { type Pages, usePages } from "../api/client.ts";
import { DecisionLogDocument, type DecisionRowFragment, ReviewQueueDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { useListKeys } from "../ui/keys.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { ShowMore, Tag } from "../ui/page.tsx";
import { Split, SplitRow } from "../ui/split.tsx";
import { counted, formatCount } from "../ui/words.ts";
import { DecisionPane } from "./decision-pane.tsx";
import { usePrefetch } from "./prefetch.ts";
import type { Verdicts } from "./use-verdicts.ts";
import { VerdictBar } from "./verdict-bar.tsx";
import { NO_FILTERS, useReviewView, whereOf } from "./view.ts";
import { formatScore, RULES, STATUS_TONES, STATUSES, titleOf } from "./wording.ts";

const AHEAD = 3;

export function Queue({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const { group, knownAt } = useScope();
  const where = whereOf(useReviewView()[0]);
  const pages = usePages(ReviewQueueDocument, { group, knownAt, where }, ({ reviewQueue }) => reviewQueue);
  const rows = pages.nodes.filter((row) => !verdicts.isAnswered(row));
  const total = pages.data && pages.data.reviewQueue.totalCount - (pages.nodes.length - rows.length);
  return <Decisions pages={pages} rows={rows} total={total} verdicts={verdicts} />;
}

export function Log({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const { group, knownAt } = useScope();
  const where = whereOf(useReviewView()[0]);
  const pages = usePages(DecisionLogDocument, { group, knownAt, where }, ({ decisions }) => decisions);
  return (
    <Decisions log pages={pages} rows={pages.nodes} total={pages.data?.decisions.totalCount} verdicts={verdicts} />
  );
}

interface Props {
  readonly log?: boolean;
  readonly pages: Pages<unknown, DecisionRowFragment>;
  readonly rows: readonly DecisionRowFragment[];
  readonly total: number | undefined;
  readonly verdicts: Verdicts;
}

function Decisions({ log = false, pages, rows, total, verdicts }: Props): ReactNode {
  const { knownAt } = useScope();
  const [view, setView] = useReviewView();
  const ids = rows.map(({ id }) => id);
  const current = view.decision ?? ids[0] ?? null;
  const place = ids.indexOf(current ?? "");
  const ahead = ids.slice(place + 1, place + 1 + AHEAD);
  const open = (decision: string | null): void => void setView({ decision });
  useListKeys(ids, current, open);
  usePrefetch(ahead, knownAt);

  // Once shown, a decision stays, even if the list is reordered under it.
  useEffect(() => {
    if (view.decision === null && current !== null) void setView({ decision: current });
  }, [view.decision, current, setView]);

  if (pages.error && total === undefined) return <Failure what="the decisions" error={pages.error} />;
  if (total === undefined) return <Loading what="the decisions" />;
  if (current === null) return <Empty log={log} />;

  return (
    <Split
      label={log ? "Log" : "Queue"}
      count={
        log ? `${counted(total, "decision")}, the latest first` : `${formatCount(total)} waiting, by impact and doubt`
      }
      more={<ShowMore pages={pages} total={total} />}
      rows={rows.map((row) => (
        <SplitRow
          key={row.id}
          title={titleOf(row)}
          meta={log ? formatDate(row.recordedAt, "INSTANT") : RULES[row.rule]}
          current={row.id === current}
          onOpen={() => open(row.id)}
        >
          {row.review?.verdict === "UNSURE" && <Tag tone="warn">Unsure</Tag>}
          {log && <Tag tone={STATUS_TONES[row.status]}>{STATUSES[row.status]}</Tag>}
          {!log && row.score !== null && <Tag>{formatScore(row.score)}</Tag>}
        </SplitRow>
      ))}
    >
      <DecisionPane key={current} id={current} knownAt={knownAt}>
        {(decision) =>
          knownAt === null && (
            <VerdictBar
              decision={decision}
              busy={verdicts.isAnswered(decision)}
              onGive={(given) => {
                verdicts.give(decision, given);
                if (!log) open(ahead[0] ?? null);
              }}
              onUndone={verdicts.report}
            />
          )
        }
      </DecisionPane>
    </Split>
  );
}

function Empty({ log }: { log: boolean }): ReactNode {
  const [view, setView] = useReviewView();
  if (Object.keys(whereOf(view)).length > 0) {
    return (
      <Notice
        title="Nothing matches these filters"
        action={{ label: "Clear the filters", run: () => void setView(NO_FILTERS) }}
      >
        There may be other decisions in the {log ? "log" : "queue"}.
      </Notice>
    );
  }
  if (log)
    return (
      <Notice title="No decisions yet">Every merge, and every fact that another cuts short, is listed here.</Notice>
    );
  return (
    <Notice
      title="Nothing awaits review"
      action={{
        label: "Spot-check automatic decisions",
        run: () => void setView({ tab: "log", status: "APPLIED" }, { history: "push" }),
      }}
    >
      Doubtful merges, ties and flagged invalidations come here. The rest are decided automatically.
    </Notice>
  );
}
