import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation, useWrite } from "../api/client.ts";
import { SummarizeThreadDocument, ThreadSummaryDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { Card } from "../ui/page.tsx";
import { counted } from "../ui/words.ts";

export function Thread({ name }: { name: string }): ReactNode {
  const scope = useScope();
  const { data, error } = useOperation(ThreadSummaryDocument, { ...scope, name });
  const write = useWrite(SummarizeThreadDocument);
  const left = data?.thread?.unsummarizedEpisodes ?? 0;
  const leftByWrite = write.data?.summarizeThread.unsummarizedEpisodes;
  const problem = error ?? write.error;
  return (
    <Card
      title="Thread summary"
      hint={name}
      actions={
        left > 0 &&
        scope.knownAt === null && (
          <Button
            variant="default"
            size="xs"
            loading={write.isPending}
            onClick={() => write.mutate({ group: scope.group, name })}
          >
            Summarise {counted(left, "episode")}
          </Button>
        )
      }
    >
      <Text size="sm" style={{ whiteSpace: "pre-wrap" }}>
        {data ? (data.thread?.summary ?? "It has no episodes at these clocks.") : "Loading…"}
      </Text>
      {left > 0 && leftByWrite === left && (
        <Text role="status" size="sm" c="dimmed" mt="xs">
          Some episodes are still left out. Summarising needs a model, and a long thread takes several goes.
        </Text>
      )}
      {problem && (
        <Text role="alert" size="sm" c="var(--bad)" mt="xs">
          {problem.message}
        </Text>
      )}
    </Card>
  );
}
