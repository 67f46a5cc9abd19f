import { Button, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ChangesOfKindDocument, type ChangesOfKindQuery, type ChangesOfKindQueryVariables } from "../api/generated.ts";
import { send } from "../api/send.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { downloadCsv } from "../ui/download.ts";
import { formatCount } from "../ui/words.ts";
import { KIND_NAMES, KINDS, wordingOf } from "./words.ts";

export type Comparison = Pick<ChangesOfKindQueryVariables, "group" | "from" | "to" | "entity">;

const MOST_ROWS = 10_000;

export function ExportButton({ comparison, total }: { comparison: Comparison; total: number }): ReactNode {
  const { isEvent } = useVocabulary();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => {
      const rows = [["kind", "change", "fact", "believed before", "believed after", "recorded", "id"]];
      for (const kind of KIND_NAMES) {
        let after: string | null = null;
        do {
          const { changes }: ChangesOfKindQuery = await send(ChangesOfKindDocument, {
            ...comparison,
            kind,
            first: 500,
            after,
          });
          for (const change of changes.nodes) {
            const said = wordingOf(change, isEvent);
            const entry = change.after ?? change.before;
            const id = (entry?.fact ?? entry?.attributeValue)?.id;
            rows.push(
              [KINDS[kind].title, said.effect, said.statement, said.before, said.after, said.recorded, id].map(
                (cell) => cell ?? "",
              ),
            );
          }
          after = changes.pageInfo.hasNextPage ? changes.pageInfo.endCursor : null;
        } while (after !== null);
      }
      await downloadCsv("changes.csv", rows);
    },
  });
  const tooMany = total > MOST_ROWS;
  return (
    <>
      {error && (
        <Text role="alert" size="xs" c="var(--bad)">
          {error.message}
        </Text>
      )}
      <Button
        variant="default"
        size="xs"
        leftSection={<Download size={14} />}
        disabled={total === 0 || tooMany}
        loading={isPending}
        onClick={() => mutate()}
      >
        {tooMany ? `CSV holds up to ${formatCount(MOST_ROWS)}` : "Export CSV"}
      </Button>
    </>
  );
}
