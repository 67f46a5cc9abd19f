import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useWrite } from "../../api/client.ts";
import { EndByHandDocument, type FactRowFragment, RetractByHandDocument } from "../../api/generated.ts";
import { statement, useOpenFact } from "../../facts/fact-link.tsx";
import { describePeriod } from "../../facts/period.ts";
import { useScope } from "../../shell/scope.ts";
import { useVocabulary } from "../../shell/vocabulary.ts";
import { precisionOf, utc } from "../../time/dates.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { DateInput } from "./date-input.tsx";
import type { FactEdit } from "./props.ts";

/** Absent while "As known on" is in the past: an edit changes today's records, which would not be those on screen. */
export function FactEdits({ fact }: { fact: FactRowFragment }): ReactNode {
  const { knownAt } = useScope();
  const event = useVocabulary().isEvent(fact.relation);
  const [open, setOpen] = useState<"end" | "retract" | null>(null);
  if (knownAt !== null) return null;
  return (
    <Group gap="xs">
      {!event && (
        <Button variant="default" size="compact-xs" onClick={() => setOpen("end")}>
          {fact.validTo === null ? "It has ended…" : "It ended on another date…"}
        </Button>
      )}
      <Button variant="default" size="compact-xs" onClick={() => setOpen("retract")}>
        It was never true…
      </Button>
      {open === "end" && <EndDialog fact={fact} onClose={() => setOpen(null)} />}
      {open === "retract" && <RetractDialog fact={fact} onClose={() => setOpen(null)} />}
    </Group>
  );
}

function EndDialog({ fact, onClose }: FactEdit): ReactNode {
  const { group } = useScope();
  const openFact = useOpenFact();
  const [validTo, setValidTo] = useState("");
  const write = useWrite(EndByHandDocument);
  const validToPrecision = precisionOf(validTo);

  function end(): void {
    write.mutate(
      { group, id: fact.id, validTo },
      {
        onSuccess: ({ endFact }) => {
          onClose();
          openFact(endFact.fact?.id ?? null);
        },
      },
    );
  }

  return (
    <FormDialog
      title={`End “${statement(fact)}”`}
      action="End the fact"
      onSubmit={end}
      disabled={!validToPrecision}
      write={write}
      onClose={onClose}
    >
      <DateInput label="It stopped being true in or on" value={validTo} onChange={setValidTo} />
      <Text size="sm">
        Now: {describePeriod(fact, false)}.
        {validToPrecision &&
          ` Afterwards: ${describePeriod({ ...fact, validTo: utc(validTo).toISO(), validToPrecision }, false)}.`}
      </Text>
    </FormDialog>
  );
}

function RetractDialog({ fact, onClose }: FactEdit): ReactNode {
  const { group } = useScope();
  const openFact = useOpenFact();
  const write = useWrite(RetractByHandDocument);
  const retract = (): void => write.mutate({ group, id: fact.id }, { onSuccess: () => openFact(null) });
  return (
    <FormDialog
      danger
      title={`Retract “${statement(fact)}”`}
      action="Retract"
      onSubmit={retract}
      write={write}
      onClose={onClose}
    >
      <Text size="sm">
        The fact goes from every date, and whatever it had closed or corrected returns. An earlier “As known on” still
        shows it. If it was once true, end it instead.
      </Text>
    </FormDialog>
  );
}
