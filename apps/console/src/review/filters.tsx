import { Button, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { type DecisionKind, ReviewFacetsDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { Filter, keysOf, optionsOf, Toolbar } from "../ui/split.tsx";
import { formatCount } from "../ui/words.ts";
import { BANDS, type ReviewView, useReviewView, whereOf } from "./view.ts";
import { FLAGS, KINDS, RULES, STATUSES } from "./wording.ts";

/** The queue's filters come with counts. The log's have none, since counting them would read all of it. */
export function Filters(): ReactNode {
  const { group, knownAt } = useScope();
  const [view, setView] = useReviewView();
  const log = view.tab === "log";
  const { data } = useOperation(
    ReviewFacetsDocument,
    {
      group,
      knownAt,
      forKind: whereOf({ ...view, kind: null, rule: null }),
      forRule: whereOf({ ...view, rule: null }),
      forSource: whereOf({ ...view, source: null }),
    },
    { enabled: !log, keepWhileSame: ["group"] },
  );
  const counts = log ? undefined : data;
  const set = (filters: Partial<ReviewView>): void => void setView({ ...filters, decision: null });

  function kindLabel(label: string, kind?: DecisionKind): string {
    const kinds = counts?.kinds.byKind.filter((one) => !kind || one.kind === kind);
    return kinds ? `${label} ${formatCount(kinds.reduce((sum, { count }) => sum + count, 0))}` : label;
  }

  const rules = optionsOf(RULES).flatMap(({ value, label }) => {
    if (!counts) return { value, label };
    const count = counts.rules.byRule.find(({ rule }) => rule === value)?.count ?? 0;
    return count > 0 || value === view.rule ? { value, label: `${label} (${formatCount(count)})` } : [];
  });
  const sources = (counts?.sources.bySource ?? []).flatMap(({ source, count }) =>
    source ? { value: source, label: `${source} (${formatCount(count)})` } : [],
  );

  return (
    <Toolbar>
      <SegmentedControl
        size="xs"
        aria-label="Kind"
        value={view.kind ?? "ALL"}
        data={[
          { value: "ALL", label: kindLabel("All") },
          ...optionsOf(KINDS).map(({ value, label }) => ({ value, label: kindLabel(label, value) })),
        ]}
        onChange={(kind) =>
          set({ kind: keysOf(KINDS).find((one) => one === kind) ?? null, rule: null, flag: null, score: null })
        }
      />
      {log && (
        <Filter
          label="Status"
          value={view.status}
          options={optionsOf(STATUSES)}
          onChange={(status) => set({ status })}
        />
      )}
      <Filter label="Cause" width={180} value={view.rule} options={rules} onChange={(rule) => set({ rule })} />
      {(!log || view.source !== null) && (
        <Filter
          label="Source"
          width={180}
          value={view.source}
          options={sources}
          onChange={(source) => set({ source })}
        />
      )}
      {(view.kind === "INVALIDATION" || view.flag) && (
        <Filter
          label="Flag"
          width={180}
          value={view.flag}
          options={optionsOf(FLAGS)}
          onChange={(flag) => set({ flag })}
        />
      )}
      {(view.kind === "MERGE" || view.score) && (
        <Filter
          label="Score"
          width={180}
          value={view.score}
          options={keysOf(BANDS).map((value) => ({ value, label: BANDS[value].label }))}
          onChange={(score) => set({ score })}
        />
      )}
      {(["episode", "batch"] as const)
        .filter((name) => view[name] !== null)
        .map((name) => (
          <Button
            key={name}
            variant="default"
            size="xs"
            aria-label={`From one ${name}. Clear`}
            onClick={() => set({ [name]: null })}
          >
            From one {name} ×
          </Button>
        ))}
    </Toolbar>
  );
}
