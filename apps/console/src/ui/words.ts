/** `WORKS_AT` and `worksAt` both become "works at". */
export function humanise(name: string): string {
  return name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** An attribute's value, of whatever shape, on one line. */
export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(formatValue).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value);
  return attributePairs(value)
    .map(([name, text]) => `${name}: ${text}`)
    .join("; ");
}

/** The attributes that have a value, as readable names and texts. */
export function attributePairs(attributes: unknown): [string, string][] {
  return Object.entries(attributes ?? {})
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [humanise(name), formatValue(value)]);
}

export function shorten(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
