import { Anchor } from "@mantine/core";
import { Clock, History } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "../shell/view.ts";
import type { Changes } from "./changes.ts";
import { DateField } from "./date-field.tsx";
import { describeClock } from "./dates.ts";
import classes from "./time.module.css";
import { TimeSlider } from "./time-slider.tsx";

export function TimeBar({ changes }: { changes: Changes }): ReactNode {
  const [{ asOf, knownAt }, setView] = useView();
  const away = asOf !== null || knownAt !== null;
  return (
    <section aria-label="Clocks">
      <div className={classes.bar}>
        <DateField label="True on" value={asOf} onChange={(value) => setView({ asOf: value })} />
        <TimeSlider changes={changes} />
        <DateField label="As known on" value={knownAt} onChange={(value) => setView({ knownAt: value })} />
      </div>
      {/* The strip is always there, so that the graph does not jump when it becomes a banner. */}
      <div className={classes.banner} data-away={away || undefined}>
        {away ? <History size={14} /> : <Clock size={14} />}
        <span role="status">
          Showing what is <Setting verb="true" clock={asOf} />, as <Setting verb="known" clock={knownAt} />.
        </span>
        {away && (
          <Anchor component="button" inherit underline="always" onClick={() => setView({ asOf: null, knownAt: null })}>
            Back to now
          </Anchor>
        )}
        <span className={classes.zone}>Dates are in UTC</span>
      </div>
    </section>
  );
}

function Setting({ verb, clock }: { verb: string; clock: string | null }): ReactNode {
  if (clock === null) return `${verb} now`;
  return (
    <>
      {verb} at <strong>{describeClock(clock)}</strong>
    </>
  );
}
