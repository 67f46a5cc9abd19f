import { Autocomplete, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { Choices } from "./choices.ts";

interface Control {
  readonly label: string;
  readonly placeholder: string;
  readonly choices?: Readonly<Record<string, string>>;
  readonly suggestions?: readonly string[];
  /** Shown only for a file whose name matches, or when the server asks for it. */
  readonly only?: RegExp;
}

const CONTROLS: Readonly<Record<string, Control>> = {
  as: {
    label: "Import as",
    placeholder: "As the columns say",
    choices: { facts: "Facts", entities: "Entities", episodes: "Episodes" },
  },
  referenceTime: { label: "Stated on", placeholder: "When first imported" },
  format: {
    label: "Format",
    placeholder: "By the file’s name",
    choices: {
      csv: "CSV",
      tsv: "TSV",
      xlsx: "Excel",
      json: "JSON",
      jsonl: "JSON Lines",
      text: "Text",
      chat: "Chat log",
    },
  },
  dateOrder: { label: "Date order", placeholder: "Ask if unclear", choices: { dmy: "Day first", mdy: "Month first" } },
  timeZone: {
    label: "Time zone",
    placeholder: "Ask if unclear",
    suggestions: ["UTC", ...Intl.supportedValuesOf("timeZone")],
  },
  decimal: {
    label: "Decimal mark",
    placeholder: "Ask if unclear",
    choices: { point: "Point (1,234.5)", comma: "Comma (1.234,5)" },
  },
  encoding: {
    label: "Encoding",
    placeholder: "UTF-8",
    suggestions: ["windows-1252", "windows-1250", "windows-1251", "macintosh", "shift_jis", "gbk", "euc-kr"],
    only: /(?<!\.xlsx)$/i,
  },
  delimiter: {
    label: "Delimiter",
    placeholder: "Detected",
    choices: { ",": "Comma", ";": "Semicolon", tab: "Tab", "|": "Bar" },
    only: /\.(csv|tsv|tab|txt)$/i,
  },
  sheet: { label: "Sheet", placeholder: "The only one", only: /\.xlsx$/i },
  list: { label: "JSON property", placeholder: "None: the file is a list", only: /\.json$/i },
};

interface Props {
  readonly fileName: string;
  readonly values: Choices["options"];
  /** The option that the server has asked for. */
  readonly wanted: string | undefined;
  readonly onChange: (name: string, value: string) => void;
}

export function OptionsForm({ fileName, values, wanted, onChange }: Props): ReactNode {
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      {Object.entries(CONTROLS).map(([name, { label, placeholder, choices, suggestions, only }]) => {
        const value = values[name] ?? "";
        if (only && !only.test(fileName) && name !== wanted && !value) return null;
        const shared = { label, value, size: "xs", error: name === wanted && !value };
        const change = ({ target }: { target: { value: string } }): void => onChange(name, target.value);
        if (choices) {
          const data = Object.entries({ "": placeholder, ...choices }).map(([value, label]) => ({ value, label }));
          return <NativeSelect key={name} {...shared} data={data} onChange={change} />;
        }
        return suggestions ? (
          <Autocomplete
            key={name}
            {...shared}
            placeholder={placeholder}
            data={suggestions}
            limit={8}
            onChange={(text) => onChange(name, text)}
          />
        ) : (
          <TextInput key={name} {...shared} placeholder={placeholder} onChange={change} />
        );
      })}
    </SimpleGrid>
  );
}
