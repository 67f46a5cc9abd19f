import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import type { Pages } from "../api/client.ts";
import classes from "./ui.module.css";
import { formatCount } from "./words.ts";

interface Props {
  readonly title: ReactNode;
  readonly hint?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A screen that scrolls as a whole. One with panes of its own uses `PageHeader` and fills the rest. */
export function Page({ children, ...header }: Props): ReactNode {
  return (
    <>
      <PageHeader {...header} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach. */}
      <div className={classes.page} tabIndex={0}>
        {children}
      </div>
    </>
  );
}

export function PageHeader({ title, hint, actions }: Omit<Props, "children">): ReactNode {
  return (
    <div className={classes.pageHeader}>
      <h1>{title}</h1>
      <div className={classes.hint}>{hint}</div>
      {actions && <div className={classes.actions}>{actions}</div>}
    </div>
  );
}

/** A titled box. With `flush`, its content reaches the edges, as a table should. */
export function Card({ title, hint, actions, flush, children }: Props & { title: string; flush?: boolean }): ReactNode {
  return (
    <section className={classes.card} aria-label={title}>
      <div className={classes.cardHeader}>
        <h2>{title}</h2>
        <div className={classes.hint}>{hint}</div>
        {actions && <div className={classes.actions}>{actions}</div>}
      </div>
      <div className={flush ? undefined : classes.cardBody}>{children}</div>
    </section>
  );
}

export function ShowMore({ pages, total }: { pages: Pages<unknown, unknown>; total?: number }): ReactNode {
  if (!pages.hasMore) return null;
  return (
    <Button variant="default" size="xs" m="md" flex="none" loading={pages.loadingMore} onClick={pages.loadMore}>
      Show more{total !== undefined && ` (${formatCount(pages.nodes.length)} of ${formatCount(total)} shown)`}
    </Button>
  );
}

export type Tone = "plain" | "accent" | "good" | "warn" | "bad";

/** A short label, legible in both colour schemes. */
export function Tag({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}
