"use client";

import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Pages, useOperation, usePages } from "../api/client.ts";
import {
  ChangeCountsDocument,
  ChangesOfKindDocument,
  type ChangesOfKindQuery,
  type DifferenceFragment,
  type GraphChangeKind,
} from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card, Page, ShowMore } from "../ui/page.tsx";
import { formatCount } from "../ui/words.ts";
import { ChangeTable } from "./change-table.tsx";
import classes from "./changes.module.css";
import { type Comparison, ExportButton } from "./export-button.tsx";
import { Moments, Subject } from "./moments.tsx";
import { useChangesView } from "./view.ts";
import { KIND_NAMES, KINDS } from "./words.ts";

type Changes = Pages<ChangesOfKindQuery, DifferenceFragment>;

export function ChangesScreen(): ReactNode {
  const { group, asOf, knownAt } = useScope();
  const [{ fromAsOf, fromKnownAt, about, kind: only }, setView] = useChangesView();

  const comparison = { group, from: { asOf: fromAsOf, knownAt: fromKnownAt }, to: { asOf, knownAt }, entity: about };
  const lists: Record<GraphChangeKind, Changes> = {
    WORLD_CHANGED: useChanges(comparison, "WORLD_CHANGED", only),
    LEARNT_LATE: useChanges(comparison, "LEARNT_LATE", only),
    WAS_WRONG: useChanges(comparison, "WAS_WRONG", only),
  };
  const counts = useOperation(ChangeCountsDocument, comparison, {
    enabled: Object.values(lists).every(({ data }) => data),
  });
  const countOf = (kind: GraphChangeKind): number | undefined => counts.data?.[kind].totalCount;
  const total = KIND_NAMES.reduce((sum, kind) => sum + (countOf(kind) ?? 0), 0);
  const error = Object.values(lists).find((list) => list.error)?.error;

  function whyNone(kind: GraphChangeKind): string {
    if (kind === "WORLD_CHANGED")
      return fromAsOf === null
        ? "Set “Was true on” to see how the world changed."
        : "Nothing began or ended between the two moments.";
    if (fromKnownAt === null) return "Set “Was known on” to see how the records changed.";
    return kind === "WAS_WRONG"
      ? "All that was believed at the first moment still is."
      : "No old news arrived between the two moments.";
  }

  return (
    <Page
      title="Changes"
      hint="What differs between two moments, and why"
      actions={
        <>
          <Subject />
          <ExportButton comparison={comparison} total={total} />
        </>
      }
    >
      <Moments />
      {error ? (
        <Failure what="the changes" error={error} />
      ) : (
        <>
          <div className={classes.kinds}>
            {KIND_NAMES.map((kind) => (
              <button
                key={kind}
                type="button"
                data-tone={KINDS[kind].tone}
                aria-pressed={only === kind}
                onClick={() => setView({ kind: only === kind ? null : kind })}
              >
                <b>{counts.data ? formatCount(countOf(kind) ?? 0) : "…"}</b> <strong>{KINDS[kind].title}</strong>{" "}
                <span>{KINDS[kind].meaning}</span>
              </button>
            ))}
          </div>
          {counts.error && <Failure what="the counts" error={counts.error} />}
          {(only ? [only] : KIND_NAMES).map((kind) => (
            <Card key={kind} flush title={KINDS[kind].title}>
              {!lists[kind].data ? (
                <Loading what="the changes" />
              ) : lists[kind].nodes.length === 0 ? (
                <Text size="sm" c="dimmed" px="md" py="sm">
                  {whyNone(kind)}
                </Text>
              ) : (
                <ChangeTable changes={lists[kind].nodes} />
              )}
              <ShowMore pages={lists[kind]} total={countOf(kind)} />
            </Card>
          ))}
        </>
      )}
    </Page>
  );
}

/** Side by side, each kind is kept short enough for all three to be seen. */
function useChanges(comparison: Comparison, kind: GraphChangeKind, only: GraphChangeKind | null): Changes {
  const variables = { ...comparison, kind, first: only === kind ? 50 : 8 };
  return usePages(ChangesOfKindDocument, variables, (result) => result.changes, {
    keepWhileSame: ["from", "to", "entity"],
  });
}
