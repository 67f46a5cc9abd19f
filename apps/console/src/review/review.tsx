"use client";

import { Button, CloseButton, Kbd, SegmentedControl } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useScope } from "../shell/scope.ts";
import { useKeys } from "../ui/keys.ts";
import { PageHeader } from "../ui/page.tsx";
import { Strip } from "../ui/strip.tsx";
import { Bulk } from "./bulk/bulk.tsx";
import { StartBulk } from "./bulk/start-bulk.tsx";
import { Filters } from "./filters.tsx";
import { FindDuplicates } from "./find-duplicates.tsx";
import { Log, Queue } from "./lists.tsx";
import { useVerdicts, type Verdicts } from "./use-verdicts.ts";
import { NO_FILTERS, useReviewView } from "./view.ts";

const TABS = [
  { value: "queue", label: "Queue" },
  { value: "log", label: "Log" },
];

export function Review(): ReactNode {
  const { knownAt } = useScope();
  const [{ tab }, setView] = useReviewView();
  const [dialog, setDialog] = useState<"bulk" | "duplicates" | null>(null);
  const verdicts = useVerdicts();
  const close = (): void => setDialog(null);
  if (tab === "bulk") return <Bulk verdicts={verdicts} />;

  return (
    <>
      <PageHeader
        title="Review"
        hint={
          <SegmentedControl
            size="xs"
            aria-label="List"
            data={TABS}
            value={tab}
            onChange={(next) =>
              setView({ ...NO_FILTERS, tab: next === "log" ? "log" : "queue", decision: null }, { history: "push" })
            }
          />
        }
        actions={
          knownAt === null && (
            <>
              <Button variant="default" size="xs" onClick={() => setDialog("duplicates")}>
                Look for duplicates
              </Button>
              {tab === "queue" && (
                <Button variant="default" size="xs" onClick={() => setDialog("bulk")}>
                  Decide in bulk
                </Button>
              )}
            </>
          )
        }
      />
      <Filters />
      {tab === "log" ? <Log verdicts={verdicts} /> : <Queue verdicts={verdicts} />}
      <Outcomes verdicts={verdicts} />
      {dialog === "bulk" && <StartBulk onClose={close} />}
      {dialog === "duplicates" && <FindDuplicates onDone={verdicts.report} onClose={close} />}
    </>
  );
}

/** A verdict that fails does not pull the reviewer back, since their next key was meant for another decision. */
function Outcomes({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const { knownAt } = useScope();
  const [, setView] = useReviewView();
  const open = (decision: string | null): void => void setView({ decision });
  const undo = (): void => verdicts.undoLatest(open);
  useKeys(knownAt === null ? [["z", undo]] : []);
  if (knownAt !== null) return <Strip>Verdicts apply to the present. Set “As known on” to now to give one.</Strip>;

  return (
    <>
      {verdicts.problems.map((problem) => (
        <Strip
          key={problem.text}
          tone="bad"
          actions={
            <>
              {problem.decision !== null && (
                <Button variant="default" size="compact-xs" onClick={() => open(problem.decision)}>
                  Look again
                </Button>
              )}
              <CloseButton size="sm" aria-label="Dismiss" onClick={() => verdicts.dismiss(problem)} />
            </>
          }
        >
          {problem.text}
        </Strip>
      ))}
      <Strip
        actions={
          verdicts.canUndo && (
            <Button
              variant="default"
              size="compact-xs"
              aria-keyshortcuts="z"
              rightSection={<span aria-hidden>Z</span>}
              onClick={undo}
            >
              Undo my last
            </Button>
          )
        }
      >
        {verdicts.latest ?? (
          <>
            <Kbd size="xs">J</Kbd> and <Kbd size="xs">K</Kbd> move through the list. Each verdict has a key, and{" "}
            <Kbd size="xs">Z</Kbd> takes your last one back.
          </>
        )}
      </Strip>
    </>
  );
}
