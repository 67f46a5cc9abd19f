import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import {
  type DecisionRowFragment,
  DecisionStandingDocument,
  GiveVerdictDocument,
  UndoBatchDocument,
  UndoDecisionDocument,
} from "../api/generated.ts";
import { type RequestError, send } from "../api/send.ts";
import { useScope } from "../shell/scope.ts";
import { counted } from "../ui/words.ts";
import type { Answer } from "./answers.ts";
import { describeReview, titleOf } from "./wording.ts";

export interface Given {
  readonly answer: Answer;
  readonly note: string | null;
  readonly validTo?: string;
}

type Act = { readonly decision: DecisionRowFragment; readonly seenAt: string } | { readonly batch: string };

export interface Problem {
  readonly decision: string | null;
  readonly text: string;
}

export interface Verdicts {
  /** What happened last, in words. */
  readonly latest: string | null;
  readonly problems: readonly Problem[];
  readonly canUndo: boolean;
  /** Whether this version has been given a verdict. Until a later one is read, the queue leaves it out. */
  isAnswered(decision: DecisionRowFragment): boolean;
  give(decision: DecisionRowFragment, given: Given): void;
  /** Takes back this visit's latest verdict or batch, and each further call the one before. */
  undoLatest(reopen: (id: string) => void): void;
  report(text: string, batch?: string | null): void;
  dismiss(problem: Problem): void;
}

/** Sends verdicts in the background and in order, so that the reviewer never waits for one and an undo never overtakes it. */
export function useVerdicts(): Verdicts {
  const { group } = useScope();
  const client = useQueryClient();
  const line = useRef(Promise.resolve());
  const acts = useRef<Act[]>([]);
  const [answered, setAnswered] = useState<Readonly<Record<string, string | null>>>({});
  const [latest, setLatest] = useState<string | null>(null);
  const [problems, setProblems] = useState<readonly Problem[]>([]);

  function inTurn(write: () => Promise<void>): void {
    line.current = line.current.then(write).then(() => void client.invalidateQueries());
  }

  async function fail(what: string, error: RequestError, act: Act): Promise<void> {
    const reason = "batch" in act ? error.message : await explain(error, group, act.decision.id, act.seenAt);
    setProblems((all) => [...all, { decision: "batch" in act ? null : act.decision.id, text: `${what} ${reason}` }]);
  }

  function give(decision: DecisionRowFragment, { answer, ...rest }: Given): void {
    const { id, recordedAt: seenAt } = decision;
    const release = (): void => setAnswered((all) => ({ ...all, [id]: null }));
    setAnswered((all) => ({ ...all, [id]: seenAt }));
    setProblems((all) => all.filter((problem) => problem.decision !== id));
    inTurn(async () => {
      try {
        const saved = await send(GiveVerdictDocument, { group, id, seenAt, verdict: answer.verdict, ...rest });
        const { recordedAt } = saved.reviewDecision;
        // Repeating the verdict that stands makes no new version.
        if (recordedAt === seenAt) release();
        else acts.current.push({ decision, seenAt: recordedAt });
        setLatest(`Saved “${answer.label}” for ${titleOf(decision)}.`);
      } catch (error) {
        release();
        await fail(`“${answer.label}” was not saved for ${titleOf(decision)}.`, error as RequestError, {
          decision,
          seenAt,
        });
      }
    });
  }

  async function undo(reopen: (id: string) => void): Promise<void> {
    const act = acts.current.pop();
    if (!act) return;
    try {
      if ("batch" in act) {
        const { undoDecisions } = await send(UndoBatchDocument, { group, batch: act.batch });
        setLatest(`Undid ${counted(undoDecisions.decisions.length, "verdict")}.`);
      } else {
        await send(UndoDecisionDocument, { group, id: act.decision.id, seenAt: act.seenAt });
        setLatest(`Undid the verdict for ${titleOf(act.decision)}.`);
        // Its cached version would flash the verdict that has just gone.
        client.removeQueries({ queryKey: ["ReviewItem", { id: act.decision.id }], type: "inactive" });
        reopen(act.decision.id);
      }
    } catch (error) {
      // Only a refusal is final.
      if ((error as RequestError).code === undefined) acts.current.push(act);
      await fail("Nothing was undone.", error as RequestError, act);
    }
  }

  return {
    latest,
    problems,
    canUndo: acts.current.length > 0,
    isAnswered: ({ id, recordedAt }) => answered[id] === recordedAt,
    give,
    undoLatest: (reopen) => inTurn(() => undo(reopen)),
    report(text, batch) {
      if (batch) acts.current.push({ batch });
      setLatest(text);
    },
    dismiss: (problem) => setProblems((all) => all.filter((other) => other !== problem)),
  };
}

/** A conflict in the reviewer's terms: who or what got there first. */
async function explain(error: RequestError, group: string, id: string, seenAt: string): Promise<string> {
  if (error.code !== "CONFLICT") return error.message;
  const now = await send(DecisionStandingDocument, { group, id }).catch(() => null);
  if (!now) return error.message;
  const { decision } = now;
  if (!decision) return "It no longer arises: later evidence or another verdict has settled it.";
  if (decision.recordedAt === seenAt) return error.message;
  if (decision.review && Date.parse(decision.review.recordedAt) > Date.parse(seenAt)) {
    return `${describeReview(decision)} while you were looking at it.`;
  }
  return "New evidence or another verdict changed it while you were looking at it.";
}
