import { badInput, ErstwhileError, quoted } from "../errors.ts";

/** The most characters that each kind of text may have. Those that are indexed stay within what both stores can index. */
export const LONGEST = {
  group: 200,
  key: 500,
  label: 200,
  name: 500,
  sentence: 10_000,
  attributes: 100_000,
  metadata: 10_000,
  content: 1_000_000,
} as const;

/** Refuses text that a store would cut short or alter. */
export function checkText(text: string, what: string, longest: number): string {
  if (text.length > longest) {
    throw new ErstwhileError("LIMIT_EXCEEDED", `The ${what} has ${text.length} characters; the limit is ${longest}.`);
  }
  if (text.trim() === "") throw badInput(`The ${what} is empty.`);
  if (/[\0\p{Cs}]/u.test(text)) throw badInput(`The ${what} ${quoted(text)} has a NUL or half of a surrogate pair.`);
  return text;
}

/** Says where in the input an error arose. */
export function within<Result>(place: () => string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof ErstwhileError) throw new ErstwhileError(error.code, `${place()}: ${error.message}`);
    throw error;
  }
}
