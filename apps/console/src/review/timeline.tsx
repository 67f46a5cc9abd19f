import type { ReactNode } from "react";
import { describePeriod } from "../facts/period.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { type Lane, placesOf } from "./lanes.ts";
import classes from "./timeline.module.css";

interface Props {
  readonly states: readonly (readonly [name: string, lanes: readonly Lane[]])[];
  /** When the invalidation takes effect. */
  readonly moment: string | null;
}

export function Timeline({ states, moment }: Props): ReactNode {
  const { isEvent } = useVocabulary();
  const place = placesOf(
    states.flatMap(([, lanes]) => lanes),
    moment,
  );
  return (
    <div className={classes.timeline}>
      {states.map(([name, lanes]) => (
        <section key={name} aria-label={name}>
          <h3>{name}</h3>
          <div>
            {lanes.map(({ side, label, relation, dates }) => (
              <div key={side} className={classes.lane}>
                <span title={label}>{label}</span>
                <small>{dates ? describePeriod(dates, isEvent(relation)) : "withdrawn"}</small>
                <div className={classes.track}>
                  {dates && (
                    <i
                      data-side={side}
                      data-unsure={dates.validFromInferred || dates.validFrom === null || undefined}
                      data-open={dates.validTo === null || undefined}
                      style={{
                        left: `${dates.validFrom ? place(dates.validFrom) : 0}%`,
                        right: `${dates.validTo ? 100 - place(dates.validTo) : 0}%`,
                      }}
                    />
                  )}
                  {moment && <b style={{ left: `${place(moment)}%` }} />}
                </div>
              </div>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
