import { Anchor } from "@mantine/core";
import { Clock, History } from "lucide-react";
import type { ReactNode } from "react";
import { useAddress } from "../shell/scope.ts";
import { SCREENS, useScreen } from "../shell/screens.ts";
import { DateField } from "./date-field.tsx";
import { describeClock } from "./dates.ts";
import classes from "./time.module.css";

export function ClockFields(): ReactNode {
  const [{ asOf, knownAt }, setView] = useAddress();
  return (
    <>
      <DateField label="True on" value={asOf} onChange={(value) => setView({ asOf: value })} />
      <DateField label="As known on" value={knownAt} onChange={(value) => setView({ knownAt: value })} />
    </>
  );
}

export function ClockBanner(): ReactNode {
  const [{ asOf, knownAt }, setView] = useAddress();
  const { note } = SCREENS[useScreen()];
  const away = asOf !== null || knownAt !== null;
  return (
    <section aria-label="Clocks">
      {/* The strip is always there, so that the graph does not jump when it becomes a banner. */}
      <div className={classes.banner} data-away={away || undefined}>
        {away ? <History size={14} /> : <Clock size={14} />}
        <span role="status">
          Showing what is <Setting verb="true" clock={asOf} />, as <Setting verb="known" clock={knownAt} />.
        </span>
        {away && note}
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
