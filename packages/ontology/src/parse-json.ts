import { printParseErrorCode, visit } from "jsonc-parser";
import { OntologyError } from "./ontology-error.ts";
import { show } from "./values.ts";

/** JSON.parse gives no line for a syntax error, and silently keeps only the last of two types with one name. */
export function parseJson(source: string): unknown {
  const mistakes: string[] = [];
  const objects: Set<string>[] = [];
  const at = (line: number, column: number): string => `Line ${line + 1}, column ${column + 1}`;
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty: (key, _offset, _length, line, column) => {
      if (objects.at(-1)?.has(key)) mistakes.push(`${at(line, column)}: ${show(key)} appears twice. Keep one.`);
      objects.at(-1)?.add(key);
    },
    // The errors that follow the first are mostly its echoes.
    onError: (code, _offset, _length, line, column) => {
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw new OntologyError([...mistakes, `${at(line, column)}: this is not JSON (${words.toLowerCase()}).`]);
    },
  };
  visit(source, visitor, { disallowComments: true });
  if (mistakes.length > 0) throw new OntologyError(mistakes);
  return JSON.parse(source);
}
