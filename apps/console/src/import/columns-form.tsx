import { Autocomplete, Fieldset, SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { type Choices, CONSTANTS, FIELDS, LEAVE_OUT, labelOf } from "./choices.ts";
import type { Kind, Report } from "./files.ts";

interface Props {
  /** Undefined while the columns are not understood. */
  readonly kind: Kind | undefined;
  readonly columns: Report["columns"];
  readonly choices: Choices;
  readonly onChange: (part: "columns" | "constants", name: string, value: string) => void;
}

export function ColumnsForm({ kind, columns, choices, onChange }: Props): ReactNode {
  const ofKind = (lists: typeof FIELDS): string[] => [...new Set(kind ? lists[kind] : Object.values(lists).flat())];
  const otherwise = kind === undefined ? "By its name" : kind === "episodes" ? "Metadata" : "An attribute";
  const named = [...new Map(columns.map(({ column, field }) => [column, field]))].filter(([column]) => column !== "");
  const constants = new Set([...ofKind(CONSTANTS), ...Object.keys(choices.constants)]);
  return (
    <>
      <Fieldset legend="Read as" p="sm">
        <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
          {named.map(([column, field]) => (
            <Autocomplete
              key={column}
              size="xs"
              label={column}
              styles={{ label: { overflowWrap: "anywhere" } }}
              placeholder={field ?? otherwise}
              data={[...ofKind(FIELDS), LEAVE_OUT]}
              value={Object.hasOwn(choices.columns, column) ? choices.columns[column] : ""}
              onChange={(value) => onChange("columns", column, value)}
            />
          ))}
        </SimpleGrid>
      </Fieldset>
      <Fieldset legend="Same for every row" p="sm">
        <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
          {[...constants].map((field) => (
            <TextInput
              key={field}
              size="xs"
              label={labelOf(field)}
              value={choices.constants[field] ?? ""}
              onChange={({ target }) => onChange("constants", field, target.value)}
            />
          ))}
        </SimpleGrid>
      </Fieldset>
    </>
  );
}
