import type { ReactNode } from "react";
import type { FactRowFragment } from "../api/generated.ts";
import { FactPeriod } from "../facts/fact-link.tsx";
import classes from "./explore.module.css";

interface Props {
  readonly fact: FactRowFragment;
  readonly open: boolean;
  readonly onOpen: (fact: string | null) => void;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

export function FactRow({ fact, open, onOpen, children, actions }: Props): ReactNode {
  return (
    <tr className={classes.row} data-open={open || undefined}>
      <td>
        <button type="button" aria-expanded={open} onClick={() => onOpen(open ? null : fact.id)}>
          {children}
        </button>
      </td>
      <td>
        <FactPeriod fact={fact} />
      </td>
      {actions && <td>{actions}</td>}
    </tr>
  );
}
