import type { ReactNode } from "react";
import type { FactRowFragment } from "../api/generated.ts";
import { FactPeriod } from "../facts/fact-link.tsx";
import classes from "./explore.module.css";
import { useView } from "./view.ts";

interface Props {
  readonly fact: FactRowFragment;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

export function FactRow({ fact, children, actions }: Props): ReactNode {
  const [view, setView] = useView();
  const open = view.fact === fact.id;
  return (
    <tr className={classes.row} data-open={open || undefined}>
      <td>
        <button type="button" aria-expanded={open} onClick={() => setView({ fact: open ? null : fact.id })}>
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
