// Where the library's Cypher must mean something else here. Its text holds no strings or names from callers.

/** Times are stored as numbers, so the library's conversions to and from Neo4j's own type are dropped. */
function withNumericTimes(cypher: string): string {
  return cypher
    .replace(/apoc\.date\.convertFormat\(toString\((\S+)\), '\w+', '\w+'\)/g, "$1")
    .replace(/\bdatetime\((\$?\w+)\)/g, "$1");
}

/** Cypher sorts null after everything and a list before every scalar. As in the main schema, no value comes last. */
function withMissingValuesLast(cypher: string): string {
  return cypher.replace(/(\S+) DESC\b/g, "coalesce($1, []) DESC");
}

/** As in the main schema, a test of a missing value is false, so its negation is true. In Cypher both are null. */
function withTwoValuedNot(cypher: string): string {
  const closers: string[] = [];
  return cypher.replace(/\bNOT \(|[()]/g, (token, at: number) => {
    if (token === ")") return closers.pop() ?? token;
    // The planner handles a bare NOT EXISTS best, and that is never null.
    const canBeNull = token !== "(" && !isOneExists(cypher, at + token.length);
    closers.push(canBeNull ? ", false)" : ")");
    return canBeNull ? "NOT coalesce(" : token;
  });
}

function isOneExists(cypher: string, start: number): boolean {
  if (!cypher.startsWith("EXISTS {", start)) return false;
  let end = start + "EXISTS {".length;
  for (let depth = 1; depth > 0 && end < cypher.length; end++) {
    depth += Number(cypher[end] === "{") - Number(cypher[end] === "}");
  }
  return cypher[end] === ")";
}

export function adaptCypher(cypher: string): string {
  return withTwoValuedNot(withMissingValuesLast(withNumericTimes(cypher)));
}
