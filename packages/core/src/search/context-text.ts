import type { Episode, Fact } from "../graph/results.ts";
import { validityOf } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import { BEGINNING, FOREVER, formatMoment, type Precision } from "../time/moment.ts";
import type { Entry, SearchContext } from "./context.ts";
import { compareIds } from "./shelf/shelf.ts";

const SECTIONS = ["facts", "entities", "episodes"] as const;

/** Users' text stays on its line, and can neither close a section nor open one. */
export function lineOf(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ").replaceAll("<", "&lt;");
}

export function factLine(fact: Fact, sentence: string, view: View): string {
  const { validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision, until, disputed } = fact;
  const from = validFrom === BEGINNING ? undefined : dateOf(validFrom, validFromPrecision);
  const happened = until !== validTo;
  const notes = [
    from && `${validFromInferred ? "stated" : happened ? "on" : "from"} ${from}`,
    validTo !== FOREVER && !(happened && isOneUnit(fact)) && `until ${dateOf(validTo, validToPrecision)}`,
    { VALID: "", ENDED: "ended", UPCOMING: "upcoming" }[validityOf(fact, view) ?? "VALID"],
    disputed && "disputed",
  ];
  return `${lineOf(sentence)} (${notes.filter(Boolean).join(", ")})`;
}

export function episodeLine({ referenceTime, referenceOffset, referencePrecision }: Episode, excerpt: string): string {
  return `(${dateOf(referenceTime + referenceOffset * 60_000, referencePrecision)}) ${lineOf(excerpt)}`;
}

/** Facts and entities come the best first, and episodes in the order in which they were said. */
export function blockOf(entries: readonly Entry[]): Pick<SearchContext, "text" | "sources"> {
  const sources: SearchContext["sources"][number][] = [];
  const label = (cited: SearchContext["sources"][number]): string => {
    const known = sources.findIndex(({ row, view }) => row.id === cited.row.id && view.group === cited.view.group);
    return `[E${known >= 0 ? known + 1 : sources.push(cited)}]`;
  };
  const blocks = SECTIONS.flatMap((section) => {
    const own = entries.filter((entry) => entry.section === section);
    if (section === "episodes") own.sort((a, b) => inOrderSaid(a.hit.row as Episode, b.hit.row as Episode));
    const lines = own.map(({ line, cites }) => ["-", line, ...cites.map(label)].join(" "));
    return lines.length > 0 ? [`<${section}>`, ...lines, `</${section}>`] : [];
  });
  return { text: blocks.join("\n"), sources };
}

function inOrderSaid(a: Episode, b: Episode): number {
  return a.referenceTime - b.referenceTime || compareIds(a.id, b.id);
}

function isOneUnit({ validFrom, validFromPrecision, validTo }: Fact): boolean {
  return dateOf(validFrom, validFromPrecision) === dateOf(validTo - 1, validFromPrecision);
}

function dateOf(at: number, precision: Precision | null): string {
  return formatMoment(at, precision === "YEAR" || precision === "MONTH" ? precision : "DAY");
}
