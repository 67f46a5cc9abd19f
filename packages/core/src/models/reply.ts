// What a model means as its answer, among the other things that it writes.

const THOUGHT = "think|thinking|thought|reasoning";
const OPENING = new RegExp(String.raw`^\s*(?:<(${THOUGHT})>|\[THINK\])`, "i");
const CLOSING = new RegExp(String.raw`</(?:${THOUGHT})>|\[/THINK\]`, "i");
/** Some chat templates write the opening tag themselves. A closing tag at the edge of a line is in no JSON string. */
const LONE_CLOSING = new RegExp(String.raw`(?:^(?:${CLOSING.source})|(?:${CLOSING.source})[ \t]*$)`, "im");

/** Tags further in are left alone, since an answer may quote them. A thought that never closes leaves no answer. */
export function withoutThinking(reply: string): string {
  const opened = OPENING.test(reply);
  const closing = (opened ? CLOSING : LONE_CLOSING).exec(reply);
  if (!closing) return opened ? "" : reply.trim();
  const rest = reply.slice(closing.index + closing[0].length);
  return OPENING.test(rest) ? withoutThinking(rest) : rest.trim();
}

/**
 * The last outermost JSON object, whatever prose or fences surround it. If that one is broken or unfinished there is
 * no answer: an earlier object is a draft, and a mended one could pass half an answer as whole.
 */
export function finalObject(reply: string): { readonly value: unknown } | "UNFINISHED" | "MISSING" {
  const start = /\{\s*"/g;
  const token = /"(?:[^"\\]+|\\[\s\S]?)*"?|[{}]/g;
  let last: string | undefined;
  for (let found = start.exec(reply); found; found = start.exec(reply)) {
    token.lastIndex = found.index;
    let depth = 0;
    do {
      const text = token.exec(reply)?.[0];
      if (text === undefined) return "UNFINISHED";
      depth += Number(text === "{") - Number(text === "}");
    } while (depth > 0);
    last = reply.slice(found.index, token.lastIndex);
    start.lastIndex = token.lastIndex;
  }
  try {
    return { value: JSON.parse(last ?? "") };
  } catch {
    return "MISSING";
  }
}
