import { NativeSelect, SimpleGrid, Textarea, TextInput } from "@mantine/core";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useWrite } from "../api/client.ts";
import { AddEpisodeDocument, type EpisodeSource } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { precisionOf } from "../time/dates.ts";
import { FormDialog } from "../ui/form-dialog.tsx";
import { optionsOf } from "../ui/split.tsx";
import { NO_FILTERS, useEpisodesView } from "./view.ts";
import { SOURCES } from "./wording.ts";

const BLANK = {
  content: "",
  source: "TEXT",
  referenceTime: "",
  name: "",
  sourceDescription: "",
  speaker: "",
  thread: "",
};

export function AddEpisode(): ReactNode {
  const { group } = useScope();
  const [view, setView] = useEpisodesView();
  const [form, setForm] = useState({ ...BLANK, thread: view.thread ?? "" });
  const write = useWrite(AddEpisodeDocument);
  const { content, source, ...optional } = form;
  const time = form.referenceTime.trim();
  const badTime = time !== "" && precisionOf(time) === null;

  function field(name: keyof typeof BLANK): {
    value: string;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  } {
    return { value: form[name], onChange: ({ currentTarget }) => setForm({ ...form, [name]: currentTarget.value }) };
  }

  function add(): void {
    const given = Object.fromEntries(Object.entries(optional).map(([name, value]) => [name, value.trim() || null]));
    write.mutate(
      { input: { ...given, group, content, source: source as EpisodeSource } },
      {
        onSuccess({ addEpisode }) {
          const thread = given.thread === view.thread ? view.thread : null;
          void setView({ ...NO_FILTERS, thread, add: null, claim: null, episode: addEpisode.id });
        },
      },
    );
  }

  return (
    <FormDialog
      title="Add an episode"
      action="Add"
      disabled={content.trim() === "" || badTime}
      write={write}
      onSubmit={add}
      onClose={() => setView({ add: null })}
    >
      <Textarea
        data-autofocus
        label="Text"
        description="It is stored at once, and then a model reads it."
        rows={7}
        resize="vertical"
        {...field("content")}
      />
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label="Kind"
          data={optionsOf(SOURCES).filter(({ value }) => value !== "FACTS")}
          {...field("source")}
        />
        <TextInput
          label="Stated on"
          placeholder="now"
          error={badTime && "Write 2019-03-04 or 2019-03-04T09:30Z."}
          {...field("referenceTime")}
        />
        <TextInput label="Title" {...field("name")} />
        <TextInput label="Where it came from" {...field("sourceDescription")} />
        <TextInput label="Speaker" {...field("speaker")} />
        <TextInput label="Thread" {...field("thread")} />
      </SimpleGrid>
    </FormDialog>
  );
}
