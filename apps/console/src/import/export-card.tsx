import { Button, Group, NativeSelect, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { useScope } from "../shell/scope.ts";
import { Card } from "../ui/page.tsx";
import { downloadExport } from "./files.ts";

const FILES: Readonly<Record<string, Record<string, string>>> = {
  "Facts as CSV": { format: "csv", table: "facts" },
  "Entities as CSV": { format: "csv", table: "entities" },
  GraphML: { format: "graphml" },
};

const VALIDITIES = [
  { value: "valid", label: "True on that date" },
  { value: "all", label: "Past, present and future" },
] as const;

export function ExportCard(): ReactNode {
  const { group, asOf, knownAt } = useScope();
  const parser = parseAsStringLiteral(VALIDITIES.map(({ value }) => value)).withDefault("valid");
  const [validity, setValidity] = useQueryState("validity", parser);
  const saving = useMutation({
    mutationFn: (label: string) =>
      downloadExport({ group, validity, ...(asOf && { asOf }), ...(knownAt && { knownAt }), ...FILES[label] }),
  });
  return (
    <Card title="Export" hint="The whole group, at the two dates above.">
      <Group gap="sm" align="end">
        <NativeSelect
          size="xs"
          label="Facts"
          data={[...VALIDITIES]}
          value={validity}
          onChange={({ target }) => void setValidity(parser.parse(target.value))}
        />
        {Object.keys(FILES).map((label) => (
          <Button
            key={label}
            size="xs"
            variant="default"
            loading={saving.isPending && saving.variables === label}
            onClick={() => saving.mutate(label)}
          >
            {label}
          </Button>
        ))}
      </Group>
      {saving.error && (
        <Text role="alert" size="sm" mt="xs" c="var(--bad)">
          {saving.error.message}
        </Text>
      )}
    </Card>
  );
}
