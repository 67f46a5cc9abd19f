/** About what a small embedding model reads. A passage ends with a sentence if it can, or else with a word. */
const PASSAGE = /.{1,800}$|.{300,800}(?:[.!?]\s|[。！？\n])|.{300,800}\s|.{1,800}/gsu;

/** Cuts a text into parts that join up to it again. */
export function passagesOf(text: string): string[] {
  return text.match(PASSAGE) ?? [];
}
