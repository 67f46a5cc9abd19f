import { Button, Group, Progress, Stack, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ScreenLink } from "../shell/links.tsx";
import { download } from "../ui/download.ts";
import { Card, Tag } from "../ui/page.tsx";
import { counted, formatCount } from "../ui/words.ts";
import { reword } from "./choices.ts";
import type { Report } from "./files.ts";
import type { Run } from "./use-run.ts";

const ONE = { facts: "fact", entities: "entity", episodes: "episode" } as const;

export function Outcome({ run, report }: { run: Run; report: Report }): ReactNode {
  const { kind, done, rows, added, skipped, rejected, ignored, undeclared } = report;
  const read = added + skipped + rejected;
  const title = run.dryRun ? "Check" : done ? "Imported" : run.busy ? "Importing" : "Stopped";
  return (
    <>
      <Card title={title} hint={run.dryRun ? "Nothing has been stored yet." : undefined}>
        <Stack gap="xs">
          {!done && <Progress value={(100 * read) / rows} aria-label="Rows read" />}
          <Group gap="xs" role="status" aria-busy={run.busy}>
            <Tag tone={added > 0 ? "good" : "plain"}>
              {counted(added, ONE[kind], kind)} {run.dryRun ? "to add" : "added"}
            </Tag>
            <Tag>{formatCount(skipped)} already there</Tag>
            <Tag tone={rejected > 0 ? "bad" : "plain"}>{formatCount(rejected)} rejected</Tag>
            <Text size="sm" c="dimmed">
              {done ? `of ${counted(rows, "row")}` : `${formatCount(read)} of ${counted(rows, "row")} read`}
            </Text>
          </Group>
          {!done && !run.busy && !run.dryRun && <Text size="sm">Import the file again to go on from here.</Text>}
          {ignored.map(({ column, types }) => (
            <Text key={column} size="sm">
              The column “{column}” is left out, since it is no attribute of {types.join(" or ")}.
            </Text>
          ))}
          {undeclared.length > 0 && (
            <Text size="sm">Not in the ontology, so with no rules: {undeclared.join(", ")}.</Text>
          )}
          {report.import && (
            <Text size="sm">
              {report.import.continued && "This file has been imported before, and its rows keep that date. "}
              <ScreenLink to="episodes" with={{ import: report.import.id, asOf: null, knownAt: null }}>
                See the episodes of this import
              </ScreenLink>
            </Text>
          )}
        </Stack>
      </Card>
      {rejected > 0 && <Rejects run={run} report={report} />}
    </>
  );
}

function Rejects({ run, report }: { run: Run; report: Report }): ReactNode {
  const shown = run.rejects.length < report.rejected ? `The first ${run.rejects.length}. ` : "";
  const save = (): void => download(report.rejectsFile.name, new Blob([...run.rejectsFile]));
  return (
    <Card
      flush
      title="Rejected rows"
      hint={`${shown}Fix them in your file or in this download, and import it.`}
      actions={
        <Button size="compact-xs" variant="default" disabled={run.busy} onClick={save}>
          Download rejected rows
        </Button>
      }
    >
      <Table horizontalSpacing="md">
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={80}>Line</Table.Th>
            <Table.Th>Reason</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {[...run.rejects.entries()].map(([position, { line, reason }]) => (
            <Table.Tr key={position}>
              <Table.Td>{line}</Table.Td>
              <Table.Td style={{ overflowWrap: "anywhere" }}>{reword(reason)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}
