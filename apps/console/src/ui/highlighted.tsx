import type { ReactNode } from "react";
import { type Quote, segments } from "./segments.ts";
import classes from "./ui.module.css";

/** Text with its quotes marked. It keeps its line breaks, and markup in it stays text. */
export function Highlighted({ text, quotes }: { text: string; quotes: readonly Quote[] }): ReactNode {
  return (
    <span className={classes.highlighted}>
      {segments(text, quotes).map(({ start, text: part, within }) =>
        within.length === 0 ? (
          part
        ) : (
          <mark
            key={start}
            data-claim={within.some(({ kind = "claim" }) => kind === "claim") || undefined}
            data-mention={within.some(({ kind }) => kind === "mention") || undefined}
            data-active={within.some(({ active }) => active) || undefined}
            style={{ textDecorationColor: within.find(({ colour }) => colour)?.colour }}
            title={within.flatMap(({ title }) => title ?? []).join("\n") || undefined}
          >
            {part}
          </mark>
        ),
      )}
    </span>
  );
}
