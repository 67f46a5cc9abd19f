// The parts of a screen that has filters above, a list at the side and one item in full.
import { Select } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import classes from "./split.module.css";

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.toolbar}>{children}</div>;
}

interface FilterProps<Value extends string> {
  /** Such as "Cause". With no value, it reads "Any cause". */
  readonly label: string;
  readonly value: Value | null;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly onChange: (value: Value | null) => void;
  readonly width?: number;
  readonly searchable?: boolean;
}

export function Filter<Value extends string>(props: FilterProps<Value>): ReactNode {
  const { label, value, options, onChange, width = 150, searchable } = props;
  // A link may name a value that is no longer offered. It stays in view, so that it can be cleared.
  const unlisted = value === null || options.some((option) => option.value === value) ? [] : [{ value, label: value }];
  return (
    <Select
      size="xs"
      w={width}
      aria-label={label}
      placeholder={`Any ${label.toLowerCase()}`}
      data={[...unlisted, ...options]}
      value={value}
      onChange={(next) => onChange(next as Value | null)}
      searchable={searchable}
      clearable
      clearButtonProps={{ "aria-label": `Clear “${label}”` }}
      nothingFoundMessage="None"
      comboboxProps={{ width: Math.max(width, 240), position: "bottom-start" }}
    />
  );
}

export function optionsOf<Value extends string>(
  labels: Readonly<Record<Value, string>>,
): { value: Value; label: string }[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value] }));
}

export function keysOf<Value extends string>(record: Readonly<Record<Value, unknown>>): Value[] {
  return Object.keys(record) as Value[];
}

interface SplitProps {
  readonly label: string;
  readonly count: ReactNode;
  readonly rows: ReactNode;
  readonly more: ReactNode;
  readonly children: ReactNode;
}

export function Split({ label, count, rows, more, children }: SplitProps): ReactNode {
  return (
    <div className={classes.split}>
      <section className={classes.list} aria-label={label}>
        <div className={classes.count}>{count}</div>
        <ul>{rows}</ul>
        {more}
      </section>
      <div className={classes.detail}>{children}</div>
    </div>
  );
}

interface RowProps {
  readonly title: string;
  readonly meta: string;
  readonly current: boolean;
  readonly onOpen: () => void;
  /** Tags, at the end of the second line. */
  readonly children?: ReactNode;
}

export function SplitRow({ title, meta, current, onOpen, children }: RowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) row.current?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <li ref={row}>
      <button type="button" className={classes.row} aria-current={current} onClick={onOpen}>
        <span className={classes.title}>{title}</span>
        <span className={classes.meta}>
          <span title={meta}>{meta}</span>
          {children}
        </span>
      </button>
    </li>
  );
}

/** The cards of one item, which scroll together. */
export function Pane({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach.
    <section className={classes.pane} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function PaneTitle({ children }: { children: ReactNode }): ReactNode {
  return <h2 className={classes.paneTitle}>{children}</h2>;
}

/** Cards side by side, or one above another where there is no room. */
export function Columns({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns} data-wide={wide || undefined}>
      {children}
    </div>
  );
}
