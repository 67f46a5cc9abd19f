// Documents and chat logs, as rows of episodes.
import { linesOf, type TextFile } from "./decode.ts";
import { LONGEST_ROW, type Row, tooLong } from "./row.ts";

/** A longer document is cut at the next empty line, or failing that at a line end. */
const PART = 100_000;
const DOCUMENT = ["name", "content"];
const MESSAGE = ["referenceTime", "speaker", "content"];

export async function* documentParts(file: TextFile, name: string): AsyncGenerator<Row> {
  let first = 1;
  let content = "";
  const part = (): Row => ({
    line: first,
    columns: DOCUMENT,
    cells: [first === 1 ? name : `${name}, from line ${first}`, content],
  });
  for await (const { line, text } of linesOf(file)) {
    if (content.length > (text.trim() === "" ? PART : 2 * PART)) {
      if (content.trim() !== "") yield part();
      first = line;
      content = "";
    }
    content += `${text}\n`;
  }
  if (content.trim() !== "") yield part();
}

const TIME = String.raw`\d{1,4}[./-]\d\d?[./-]\d{1,4}(?:(?:T|,? )\d\d?:[\d:.]+(?:\s?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?)?`;
const TIMED = new RegExp(String.raw`^\u200E?\[?(?<time>${TIME})\]?(?: -)? (?<rest>.*)$`, "isu");
const SPOKEN = /^(?:<(?<nick>[^<>]{1,60})>|(?<speaker>[^\s:][^:]{0,59}):)(?: |$)(?<content>.*)$/su;
/** With no times, only a short name tells a new message from a line of the last one that has a colon. */
const SHORT_NAME = /^\p{L}[^\s,]*( \S+){0,2}$/u;

/** `Ada: text` or `<ada> text`, with a time before it or not. Any other line continues the message above. */
export async function* chatMessages(file: TextFile): AsyncGenerator<Row> {
  let message: { line: number; time?: string; speaker?: string; content: string } | undefined;
  const rowOf = ({ line, time, speaker, content }: NonNullable<typeof message>): Row => ({
    line,
    columns: MESSAGE,
    cells: [time ?? null, speaker ?? null, content],
    problem:
      time || speaker ? undefined : 'The line is no message, such as "Ada: text" or "[2024-03-04 09:30] Ada: text".',
  });
  for await (const { line, text } of linesOf(file)) {
    const { time, rest = text } = TIMED.exec(text)?.groups ?? {};
    const { nick, speaker = nick, content = rest } = SPOKEN.exec(rest)?.groups ?? {};
    if (time || (!message?.time && speaker && SHORT_NAME.test(speaker))) {
      if (message) yield rowOf(message);
      message = { line, time, speaker, content };
    } else if (message) {
      message.content += `\n${text}`;
      if (message.content.length > LONGEST_ROW) throw tooLong(message.line);
    } else if (text.trim() !== "") message = { line, content: text };
  }
  if (message) yield rowOf(message);
}
