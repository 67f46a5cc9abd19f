import { clamp } from "@mantine/hooks";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useState } from "react";
import { useAddress } from "../../shell/scope.ts";
import { utc } from "../../time/dates.ts";
import { type Chart, stepAt, type Version, versionsAt } from "./chart.ts";
import classes from "./clocks.module.css";

type Cell = readonly [column: number, row: number];

const MOVES: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
const TRACK = 24;
const LEAST_ROW = 42;

/** A table of cells, for the pointer, the keyboard and screen readers, with the versions drawn under it. */
export function Plot({ chart }: { chart: Chart }): ReactNode {
  const { columns, rows, versions } = chart;
  const [{ asOf, knownAt }, setAddress] = useAddress();
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [focused, setFocused] = useState<Cell | null>(null);
  const current: Cell = [
    stepAt(columns, asOf === null ? Date.now() : utc(asOf).toMillis()),
    stepAt(rows, knownAt === null ? Infinity : utc(knownAt).toMillis()),
  ];
  const entry = focused ?? [Math.max(0, current[0]), Math.max(0, current[1])];
  const read = pointed ?? focused ?? current;
  const lit = new Set(pointed || focused ? versionsAt(chart, ...read).map(({ shade }) => shade) : []);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    setPointed(null);
    const [column, row] = [
      clamp(entry[0] + step[0], 0, columns.length - 1),
      clamp(entry[1] + step[1], 0, rows.length - 1),
    ];
    event.currentTarget.querySelectorAll("button")[row * columns.length + column]?.focus();
  }

  const template = {
    gridTemplateColumns: `max-content repeat(${columns.length}, minmax(84px, 1fr))`,
    gridTemplateRows: `auto ${rows.map(({ tracks }) => `${Math.max(LEAST_ROW, tracks * TRACK)}px`).join(" ")}`,
  };
  return (
    <>
      <div className={classes.scroller}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is meant for a table.
          role="grid"
          aria-label="Versions on both clocks"
          className={classes.plot}
          style={template}
          onKeyDown={move}
          onMouseLeave={() => setPointed(null)}
        >
          <caption aria-hidden>
            {versions.map((version) => (
              <Rectangle key={version.key} chart={chart} version={version} lit={lit.has(version.shade)} />
            ))}
          </caption>
          <tbody>
            <tr>
              <th scope="col" style={at(-1, -1)}>
                True on →<br />
                As known on ↓
              </th>
              {columns.map(({ time, label }, column) => (
                <th key={time} scope="col" style={at(column, -1)}>
                  {label}
                </th>
              ))}
            </tr>
            {rows.map((known, row) => (
              <tr key={known.time} data-shared={known.tracks > 1 || undefined}>
                <th scope="row" style={at(-1, row)}>
                  {known.label}
                  {row === rows.length - 1 && <small>and still</small>}
                </th>
                {columns.map((valid, column) => (
                  <td key={valid.time} style={at(column, row)}>
                    <button
                      type="button"
                      aria-label={describe(chart, [column, row])}
                      aria-current={column === current[0] && row === current[1] ? "time" : undefined}
                      tabIndex={column === entry[0] && row === entry[1] ? 0 : -1}
                      onMouseEnter={() => setPointed([column, row])}
                      onFocus={() => setFocused([column, row])}
                      onBlur={() => setFocused(null)}
                      onClick={() => setAddress({ asOf: valid.clock, knownAt: known.clock }, { history: "push" })}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={classes.reading}>{describe(chart, read)}</p>
    </>
  );
}

/** A version is one rectangle, unless others share its rows: then it is a strip in each. */
function Rectangle({ chart, version, lit }: { chart: Chart; version: Version; lit: boolean }): ReactNode {
  const rows = chart.rows.slice(version.top, version.bottom);
  const pieces = rows.every(({ tracks }) => tracks === 1)
    ? [{ top: version.top, height: rows.length, tracks: 1 }]
    : rows.map(({ tracks }, index) => ({ top: version.top + index, height: 1, tracks }));
  return pieces.map(({ top, height, tracks }) => (
    <div key={top} style={at(version.left, top, version.right - version.left, height)}>
      <div
        className={classes.version}
        data-start={version.start}
        data-open={version.right === chart.columns.length || undefined}
        data-lit={lit || undefined}
        style={
          {
            top: `${(100 * version.track) / tracks}%`,
            height: `${100 / tracks}%`,
            "--hue": (228 + 137.5 * version.shade) % 360,
          } as CSSProperties
        }
      >
        <b>{version.label}</b>
        {tracks === 1 && <span>{version.period}</span>}
      </div>
    </div>
  ));
}

/** The headings are in column and row -1. */
function at(column: number, row: number, width = 1, height = 1): CSSProperties {
  return { gridArea: `${row + 2} / ${column + 2} / span ${height} / span ${width}` };
}

function describe(chart: Chart, [column, row]: Cell): string {
  const [valid, next, known] = [chart.columns[column], chart.columns[column + 1], chart.rows[row]];
  if (!valid || !known) return "At the “As known on” date, none of these had been recorded.";
  const when =
    column === 0
      ? `Before ${next?.label}`
      : next
        ? `From ${valid.label} until ${next.label}`
        : `From ${valid.label} on`;
  const held = versionsAt(chart, column, row).map(({ label, start }) =>
    start === "unknown" ? `${label} (start unknown)` : label,
  );
  return `${when}, as known on ${known.label}: ${held.join(", ") || (chart.partial ? "none of those drawn" : "nothing")}`;
}
