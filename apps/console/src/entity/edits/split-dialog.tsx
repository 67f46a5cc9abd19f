import { Checkbox, ScrollArea, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { usePages, useWrite } from "../../api/client.ts";
import { EntityMentionsDocument, SplitByHandDocument } from "../../api/generated.ts";
import { originOf, titleOf } from "../../episodes/wording.ts";
import { useGo } from "../../shell/links.tsx";
import { useScope } from "../../shell/scope.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure, Loading } from "../../ui/notice.tsx";
import { ShowMore } from "../../ui/page.tsx";
import { attributePairs, counted, formatCount } from "../../ui/words.ts";
import type { EntityEdit } from "./props.ts";

export function SplitDialog({ entity, onClose }: EntityEdit): ReactNode {
  const { group } = useScope();
  const go = useGo();
  const [chosen, setChosen] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const write = useWrite(SplitByHandDocument);
  const mentions = usePages(
    EntityMentionsDocument,
    { group, id: entity.id, first: 50 },
    (result) => result.entity?.entityMentions,
  );
  const total = mentions.data?.entity?.entityMentions.totalCount ?? 0;
  const ready = chosen.length > 0 && chosen.length < total;

  function split(): void {
    write.mutate(
      { group, mentions: chosen, note: note.trim() || null },
      {
        onSuccess: ({ splitEntity }) => {
          onClose();
          go("entity", { entity: splitEntity.entity.id });
        },
      },
    );
  }

  return (
    <FormDialog
      title={`Split ${entity.name}`}
      action="Split"
      onSubmit={split}
      disabled={!ready}
      write={write}
      onClose={onClose}
    >
      {mentions.error ? (
        <Failure what="the mentions" error={mentions.error} />
      ) : (
        !mentions.data && <Loading what="the mentions" />
      )}
      <Checkbox.Group label="The mentions that are about another entity" value={chosen} onChange={setChosen}>
        <ScrollArea.Autosize mah={320} mt="xs">
          <Stack gap="xs" p={4}>
            {mentions.nodes.map(({ id, name, key, attributes, episode }) => (
              <Checkbox
                key={id}
                value={id}
                label={titleOf(episode)}
                description={[
                  `As “${name}”`,
                  originOf(episode),
                  ...attributePairs({ key, ...(attributes as object) }).map((pair) => pair.join(": ")),
                ].join(" · ")}
              />
            ))}
          </Stack>
          <ShowMore pages={mentions} total={total} />
        </ScrollArea.Autosize>
      </Checkbox.Group>
      <Text size="sm" role="status">
        {ready
          ? `Moves ${counted(chosen.length, "mention")}, with all that is said there, to a new entity, and leaves ${formatCount(total - chosen.length)}. The two will never be merged automatically.`
          : total === 1
            ? "It has only one mention, so there is nothing to split off."
            : "Choose at least one mention, and leave at least one."}
      </Text>
      <TextInput
        size="xs"
        label="Why (optional)"
        value={note}
        onChange={(event) => setNote(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
