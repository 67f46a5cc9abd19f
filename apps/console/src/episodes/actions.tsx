import { Button, Group, Text, TextInput } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWrite } from "../api/client.ts";
import { EraseEpisodeDocument, RetractEpisodeDocument, RetryEpisodeDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { FormDialog } from "../ui/form-dialog.tsx";
import { counted } from "../ui/words.ts";
import type { Episode } from "./episode-pane.tsx";
import { useEpisodesView } from "./view.ts";
import { titleOf } from "./wording.ts";

interface Props {
  readonly episode: Episode;
  readonly onOutcome: (text: string) => void;
}

export function Actions({ episode, onOutcome }: Props): ReactNode {
  const { group } = useScope();
  const [dialog, setDialog] = useState<"retract" | "erase" | null>(null);
  const [retry, retract] = [useWrite(RetryEpisodeDocument), useWrite(RetractEpisodeDocument)];
  const { id, status } = episode;
  const close = (): void => setDialog(null);

  return (
    <Group gap={6}>
      {status === "FAILED" && (
        <Button
          size="xs"
          loading={retry.isPending}
          onClick={() => retry.mutate({ group, id }, { onError: ({ message }) => onOutcome(message) })}
        >
          Retry
        </Button>
      )}
      {status !== "RETRACTED" && (
        <Button variant="default" size="xs" onClick={() => setDialog("retract")}>
          Retract…
        </Button>
      )}
      <Button variant="default" size="xs" onClick={() => setDialog("erase")}>
        Erase…
      </Button>
      {dialog === "retract" && (
        <FormDialog
          title="Retract this episode?"
          action="Retract"
          write={retract}
          onSubmit={() => retract.mutate({ group, id }, { onSuccess: close })}
          onClose={close}
        >
          <Text size="sm" fw={500} lineClamp={2}>
            {titleOf(episode)}
          </Text>
          <Text size="sm">
            Its claims stop counting: facts that rest on it alone go, and facts that it cut short return. The text is
            kept, and an earlier “As known on” still shows what it said. To make it count again, you would have to add
            it again.
          </Text>
        </FormDialog>
      )}
      {dialog === "erase" && <Erase episode={episode} onOutcome={onOutcome} onClose={close} />}
    </Group>
  );
}

function Erase({ episode, onOutcome, onClose }: Props & { onClose: () => void }): ReactNode {
  const { group } = useScope();
  const client = useQueryClient();
  const [, setView] = useEpisodesView();
  const [typed, setTyped] = useState("");
  const write = useWrite(EraseEpisodeDocument, { refresh: false });

  function erase(): void {
    write.mutate(
      { group, id: episode.id },
      {
        onSuccess({ eraseEpisode: { receipt } }) {
          const gone = receipt && [
            counted(receipt.claims, "claim"),
            counted(receipt.facts, "fact"),
            counted(receipt.entities, "entity", "entities"),
            counted(receipt.decisions, "decision"),
          ];
          onOutcome(`Erased the episode${gone ? `, with ${gone.join(", ")}` : ""}.`);
          void setView({ episode: null, claim: null });
          // Stale answers are shown while fresh ones load, and these may hold the erased text.
          void client.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "Start" });
        },
      },
    );
  }

  return (
    <FormDialog
      title="Erase this episode for good?"
      action="Erase for good"
      danger
      disabled={typed.trim().toLowerCase() !== "erase"}
      write={write}
      onSubmit={erase}
      onClose={onClose}
    >
      <Text size="sm" fw={500} lineClamp={2}>
        {titleOf(episode)}
      </Text>
      <Text size="sm">
        The text, and all that came only from it, is deleted from the present and from history. This cannot be undone.
        If the episode is merely wrong, retract it instead.
      </Text>
      <TextInput
        data-autofocus
        label="Type “erase” to confirm"
        autoComplete="off"
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </FormDialog>
  );
}
