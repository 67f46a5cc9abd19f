const PIECES = 10;

/** Windows of at most `size` characters that end where a sentence does, if one can, and overlap by up to a tenth. */
export async function chunksOf(text: string, size: number): Promise<string[]> {
  if (text.length <= size) return [text];
  const { split } = await import("llm-splitter");
  const some = `.{1,${Math.floor(size / PIECES)}}`;
  const sentenceEnd = String.raw`$|(?<=\n|\p{Sentence_Terminal}["”’]?\s|[。！？]|\},)`;
  const piece = new RegExp(String.raw`${some}(?:${sentenceEnd})|${some}(?<=[\s,、，])|${some}`, "gsu");
  const chunks = split(text, {
    chunkSize: PIECES,
    chunkOverlap: 1,
    splitter: (input) => Array.from(input.matchAll(piece), (found) => ({ text: found[0], start: found.index })),
  });
  return chunks.map(({ start, end }) => text.slice(start, end));
}
