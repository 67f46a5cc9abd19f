import { TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { precisionOf } from "../../time/dates.ts";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A date in a form. Unlike a clock, it does not mean "now" when empty. */
export function DateInput({ label, value, onChange }: Props): ReactNode {
  const [left, setLeft] = useState(false);
  return (
    <TextInput
      size="xs"
      label={label}
      description="As exactly as you know it: 2019, 2019-03, 2019-03-04 or 2019-03-04T09:30Z"
      error={left && value !== "" && !precisionOf(value) && "That is not a date."}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value.trim())}
      onFocus={() => setLeft(false)}
      onBlur={() => setLeft(true)}
    />
  );
}
