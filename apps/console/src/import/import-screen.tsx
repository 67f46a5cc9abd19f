"use client";

import { Button, Group, Stack, Text } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useScope } from "../shell/scope.ts";
import { Card, Page } from "../ui/page.tsx";
import { type Choices, NO_CHOICES, reword } from "./choices.ts";
import { ColumnsForm } from "./columns-form.tsx";
import { ExportCard } from "./export-card.tsx";
import type { Kind, Report } from "./files.ts";
import classes from "./import.module.css";
import { OptionsForm } from "./options-form.tsx";
import { Outcome } from "./outcome.tsx";
import { useRun } from "./use-run.ts";

export function ImportScreen(): ReactNode {
  const { group } = useScope();
  const { run, start, stop } = useRun();
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState(NO_CHOICES);
  // The last columns that the server named stay in view while it checks again, or asks about something else.
  const [columns, setColumns] = useState<Report["columns"]>([]);
  const latest = run?.report?.columns ?? run?.error?.columns.map((column) => ({ column, field: null })) ?? [];
  if (latest.length > 0 && JSON.stringify(latest) !== JSON.stringify(columns)) setColumns(latest);

  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const chosen = target.files?.[0];
    // Otherwise the same file, chosen again once it is fixed, would be no change.
    target.value = "";
    if (!chosen) return;
    const kept = chosen.name.split(".")[0] === file?.name.split(".")[0] ? choices : NO_CHOICES;
    setFile(chosen);
    setChoices(kept);
    setColumns([]);
    void start(chosen, kept, true);
  };
  const change = (part: keyof Choices, name: string, value: string): void =>
    setChoices({ ...choices, [part]: { ...choices[part], [name]: value } });

  const importing = Boolean(run?.busy && !run.dryRun);
  const report = run?.choices === choices ? run.report : undefined;
  const ready = report && !run?.busy && (run?.dryRun ? report.done && report.added > 0 : !report.done);
  const kind = (choices.options.as || run?.report?.kind) as Kind | undefined;
  return (
    <Page
      title="Import and export"
      hint="Tables become facts or entities with no model call. Text and chat logs become episodes."
    >
      <Card title="Import" hint={`Into the group “${group}”.`}>
        <fieldset className={classes.form} disabled={importing}>
          <Stack gap="sm">
            <label className={classes.drop}>
              <Upload size={18} aria-hidden />
              <strong>{file?.name ?? "Choose a file, or drop it here"}</strong>
              <Text span size="xs" c="dimmed">
                {file
                  ? "Choose or drop another file"
                  : "CSV, TSV, Excel, JSON, text, Markdown or a chat log. Facts have the columns subject, relation and object; entities have type and name."}
              </Text>
              <input type="file" onChange={choose} />
            </label>
            {file && (
              <OptionsForm
                fileName={file.name}
                values={choices.options}
                wanted={run?.error?.option}
                onChange={(name, value) => change("options", name, value)}
              />
            )}
            {columns.length > 0 && <ColumnsForm kind={kind} columns={columns} choices={choices} onChange={change} />}
          </Stack>
        </fieldset>
        {run?.error && (
          <Text role="alert" size="sm" mt="sm" c="var(--bad)" style={{ overflowWrap: "anywhere" }}>
            {reword(run.error.message)}
          </Text>
        )}
        {file && (
          <Group gap="sm" mt="sm">
            <Button
              size="xs"
              variant="default"
              disabled={importing}
              loading={run?.busy && run.dryRun}
              onClick={() => void start(file, choices, true)}
            >
              Check again
            </Button>
            <Button size="xs" disabled={!ready} loading={importing} onClick={() => void start(file, choices, false)}>
              Import
            </Button>
            {run?.busy && (
              <Button size="xs" variant="default" onClick={stop}>
                Stop
              </Button>
            )}
          </Group>
        )}
      </Card>
      {run && report && <Outcome run={run} report={report} />}
      <ExportCard />
    </Page>
  );
}
