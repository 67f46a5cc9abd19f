import { checkNesting, exceeded, type Limits } from "./limits.ts";

/** Refuses JSON before it is parsed, when `{},` would grow twentyfold. It leaves syntax to the parser. */
export function checkJson(text: string, limits: Limits): void {
  let [values, containers, depth] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (character === "{" || character === "[") {
      values++;
      containers++;
      checkNesting(++depth);
    } else if (character === "}" || character === "]") depth--;
    else if (character === ",") values++;
  }
  if (values > limits["body-values"])
    throw exceeded(limits, "body-values", "A request body can have at most # JSON values. Send smaller batches.");
  if (containers > limits["body-objects"])
    throw exceeded(
      limits,
      "body-objects",
      "A request body can have at most # objects and lists. Send smaller batches.",
    );
}
