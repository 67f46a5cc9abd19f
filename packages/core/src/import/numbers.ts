import { badInput, quoted } from "../errors.ts";
import { type ImportOptions, NeedsOption } from "./options.ts";

const FORMS = {
  point: /^[+-]?([1-9]\d{0,2}([, '’]\d{3})+|\d+|(?=\.\d))(\.\d+)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?([1-9]\d{0,2}([. '’]\d{3})+|\d+)(,\d+)?(e[+-]?\d+)?$/i,
};

/** With `pointUnsure`, 1.234 may be over a thousand. Otherwise it is what a program would have meant by it. */
export function readNumber(written: string, { decimal }: ImportOptions, pointUnsure: boolean): number {
  const text = written.normalize("NFKC").replace(/^−/, "-");
  const [first, second = first] = (decimal ? [decimal] : (["point", "comma"] as const))
    .filter((mark) => FORMS[mark].test(text))
    .map((mark) => Number(text.replace(mark === "point" ? /[, '’]/g : /[. '’]/g, "").replace(",", ".")));
  if (first === undefined || !Number.isFinite(first))
    throw badInput(`${quoted(written)} is not a number${decimal ? ` with a decimal ${decimal}` : ""}.`);
  if (first === second || (!pointUnsure && !text.includes(","))) return first;
  const message = `${quoted(written)} could be ${first} or ${second}. Give --decimal point or --decimal comma.`;
  throw new NeedsOption("decimal", message);
}
