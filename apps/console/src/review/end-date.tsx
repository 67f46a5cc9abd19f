import { TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/client.ts";
import { type DecisionInFullFragment, PreviewVerdictsDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { precisionOf } from "../time/dates.ts";
import { FormDialog } from "../ui/form-dialog.tsx";
import { DryRun } from "./consequence.tsx";
import { asItStands, asPreviewed } from "./lanes.ts";
import { Timeline } from "./timeline.tsx";
import { describeClaim } from "./wording.ts";

interface Props {
  readonly decision: DecisionInFullFragment;
  readonly onSubmit: (validTo: string) => void;
  readonly onClose: () => void;
}

export function EndDate({ decision, onSubmit, onClose }: Props): ReactNode {
  const { group } = useScope();
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const [validTo] = useDebouncedValue(text, 200);
  const ready = validTo === text && precisionOf(text) !== null;
  const query = useOperation(
    PreviewVerdictsDocument,
    { group, verdicts: [{ id: decision.id, verdict: "ENDED_ON_DATE", validTo, seenAt: decision.recordedAt }] },
    { enabled: ready },
  );
  const preview = ready && !query.error ? query.data?.preview : undefined;
  const claim = decision.loser?.claim;
  return (
    <FormDialog
      title={claim ? describeClaim(claim) : "The old fact"}
      action="Save the end"
      disabled={precisionOf(text) === null || (ready && query.isError)}
      onSubmit={() => onSubmit(text)}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Ended on"
        description="As exactly as you know it: 2019, 2019-03 or 2019-03-04."
        autoComplete="off"
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Timeline
        moment={decision.effectiveAt}
        states={[
          ["As it stands", asItStands(decision)],
          ...(preview ? [["It would be", asPreviewed(decision, preview)] as const] : []),
        ]}
      />
      {ready && <DryRun query={query} />}
    </FormDialog>
  );
}
