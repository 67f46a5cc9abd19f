// Dates as people write them, turned into what `parseMoment` reads.
import { DateTime, FixedOffsetZone } from "luxon";
import { badInput, quoted } from "../errors.ts";
import { formatMoment, type Moment, type Precision } from "../time/moment.ts";
import { type ImportOptions, NeedsOption } from "./options.ts";

type Parser = ReturnType<typeof DateTime.buildFormatParser>;

const OPTIONS = { zone: "utc", locale: "en-US" };
const parsers = (...formats: string[]): Parser[] =>
  formats.map((format) => DateTime.buildFormatParser(format, { locale: OPTIONS.locale }));

// Every separator has become a space by the time that these are tried.
const ORDERS = { dmy: parsers("d M yyyy"), mdy: parsers("M d yyyy") };
const DAYS = parsers("yyyy M d", "d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy", "yyyy MMM d", "yyyyMMdd");
const MONTHS = parsers("yyyy M", "M yyyy", "MMM yyyy", "MMMM yyyy");
const TIMES = parsers("H:mm:ss", "H:mm", "H:mm:ss.u", "h:mma", "h:mm:ssa");

const PLAIN = /^(\d{4}|[+-]\d{6})(-\d\d){0,2}$/;
const PARTS = /^(.+?)(?:T|,? (?:at )?)(\d\d?:[\d:.]+(?: ?[AP]M)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const LONGEST_DATE = 60;

export function readDate(written: string, options: ImportOptions): string {
  if (PLAIN.test(written)) return written;
  if (written.length > LONGEST_DATE) throw notADate(written);
  const text = written.normalize("NFKC").replace(WEEKDAY, "");
  const [, date = text, time, offset] = PARTS.exec(text) ?? [];
  const day = dayOf(date, written, options);
  if (time === undefined) return day;

  const clock = firstOf(TIMES, time.replace(" ", ""));
  if (!clock || !/-\d\d-\d\d$/.test(day)) throw notADate(written);
  const local = `${day}T${clock.toISOTime({ includeOffset: false })}`;
  const { timeZone } = options;
  if (!offset && !timeZone) {
    const message = `${quoted(written)} has no offset. Say where its clock was, such as --time-zone Europe/Lisbon or --time-zone UTC.`;
    throw new NeedsOption("timeZone", message);
  }
  const moment = DateTime.fromISO(local + (offset?.replace(/^[a-z]+$/i, "Z") ?? ""), { zone: timeZone, setZone: true });
  if (!moment.isValid) throw notADate(written);
  if (!offset && (moment.hour !== clock.hour || moment.getPossibleOffsets().length > 1))
    throw badInput(`The clocks changed in ${timeZone} at ${quoted(written)}, so it needs its offset.`);
  return moment.toISO();
}

function dayOf(date: string, written: string, { dateOrder }: ImportOptions): string {
  if (PLAIN.test(date)) return date;
  // Luxon would take a year of two digits, and its century would be a guess.
  if (!/(?<!\d)(\d{4}|\d{8})(?!\d)/.test(date)) throw notADate(written);
  const words = date
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .replace(/\bsept\b/i, "Sep")
    .replace(/[\s./,年月日-]+/g, " ")
    .trim();
  const write = (found: DateTime | undefined, precision: Precision): string | undefined =>
    found && formatMoment(found.toMillis(), precision);
  const [first, second = first] = (dateOrder ? [dateOrder] : (["dmy", "mdy"] as const)).flatMap(
    (order) => write(firstOf(ORDERS[order], words), "DAY") ?? [],
  );
  if (first !== second) {
    const message = `${quoted(written)} could be ${first} or ${second}. Give --date-order dmy or --date-order mdy.`;
    throw new NeedsOption("dateOrder", message);
  }
  // 2019.5 is a fraction of a year, or a number that lost its last zero.
  const month = (): string | undefined => (/^\d+\.\d$/.test(date) ? undefined : write(firstOf(MONTHS, words), "MONTH"));
  const day = first ?? write(firstOf(DAYS, words), "DAY") ?? month();
  if (day === undefined) throw notADate(written);
  return day;
}

function firstOf(candidates: readonly Parser[], text: string): DateTime<true> | undefined {
  for (const parser of candidates) {
    const found = DateTime.fromFormatParser(text, parser, OPTIONS);
    if (found.isValid) return found;
  }
  return undefined;
}

function notADate(written: string): Error {
  const hint = /^\d{5}(\.\d+)?$/.test(written)
    ? "If it is a spreadsheet's serial number, format the column as dates and save it again."
    : "Write it as 2019-03-04, with all four digits of the year.";
  return badInput(`${quoted(written)} is not a date. ${hint}`);
}

/** Unlike `formatMoment`, it keeps the offset, by which the model tells what "today" was. */
export function zonedText({ at, precision, offset }: Moment): string {
  const local = precision === "INSTANT" && DateTime.fromMillis(at, { zone: FixedOffsetZone.instance(offset) }).toISO();
  return local || formatMoment(at, precision);
}
