import { Button, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { DecisionInFullFragment } from "../api/generated.ts";
import { useKeys } from "../ui/keys.ts";
import { isUndoable, openAnswers } from "./answers.ts";
import { EndDate } from "./end-date.tsx";
import classes from "./review.module.css";
import { UndoDialog } from "./undo-dialog.tsx";
import type { Given } from "./use-verdicts.ts";
import { describeReview } from "./wording.ts";

interface Props {
  readonly decision: DecisionInFullFragment;
  readonly busy: boolean;
  readonly onGive: (given: Given) => void;
  readonly onUndone: (text: string) => void;
}

export function VerdictBar({ decision, busy, onGive, onUndone }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [dialog, setDialog] = useState<"date" | "undo" | null>(null);
  const answers = openAnswers(decision);
  const dated = answers.find(({ verdict }) => verdict === "ENDED_ON_DATE");
  const note = typed.trim() || null;
  const close = (): void => setDialog(null);

  function give(given: Omit<Given, "note">): void {
    setTyped("");
    close();
    onGive({ ...given, note });
  }

  return (
    <section className={classes.bar} aria-label="Verdict">
      {answers.map((answer) => (
        <KeyButton
          key={answer.verdict}
          shortcut={answer.key}
          primary={answer.verdict === "APPROVE"}
          disabled={busy}
          onPress={() => (answer === dated ? setDialog("date") : give({ answer }))}
        >
          {answer.label}
        </KeyButton>
      ))}
      {answers.length === 0 && <Text size="sm">{describeReview(decision) ?? "It has been set aside"}.</Text>}
      {isUndoable(decision) && (
        <KeyButton shortcut="u" disabled={busy} onPress={() => setDialog("undo")}>
          Undo…
        </KeyButton>
      )}
      {(answers.length > 0 || isUndoable(decision)) && (
        <TextInput
          size="xs"
          flex="1 1 110px"
          aria-label="Note"
          placeholder="Note (optional)"
          autoComplete="off"
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key, currentTarget }) => (key === "Enter" || key === "Escape") && currentTarget.blur()}
        />
      )}
      {dialog === "date" && dated && (
        <EndDate decision={decision} onClose={close} onSubmit={(validTo) => give({ answer: dated, validTo })} />
      )}
      {dialog === "undo" && <UndoDialog decision={decision} note={note} onDone={onUndone} onClose={close} />}
    </section>
  );
}

interface KeyProps {
  readonly shortcut: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly onPress: () => void;
  readonly children: string;
}

export function KeyButton({ shortcut, primary, disabled, onPress, children }: KeyProps): ReactNode {
  useKeys(disabled ? [] : [[shortcut, onPress]]);
  return (
    <Button
      size="xs"
      px={10}
      variant={primary ? "filled" : "default"}
      disabled={disabled}
      aria-keyshortcuts={shortcut}
      rightSection={
        <span aria-hidden className={classes.key}>
          {shortcut}
        </span>
      }
      onClick={onPress}
    >
      {children}
    </Button>
  );
}
