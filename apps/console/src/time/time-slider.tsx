import { ActionIcon, Slider } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { FactWhere } from "../api/generated.ts";
import { useAddress } from "../shell/scope.ts";
import { useBuckets, useStops } from "./activity.ts";
import { DAY, formatDate, timeOf, toClock } from "./dates.ts";
import { Histogram, HistogramKeys } from "./histogram.tsx";
import { ticksBetween } from "./ticks.ts";
import classes from "./time.module.css";
import { trackOf } from "./track.ts";

const BEAT_MS = 800;

/** Moves "True on": freely, from one change to the next, or by itself. `ready` lets the graph be asked for first. */
export function TimeSlider({ where, ready }: { where: FactWhere; ready: boolean }): ReactNode {
  const [{ asOf }, setAddress] = useAddress();
  const buckets = useBuckets(where, ready);
  const stops = useStops(where, buckets);
  const [playing, setPlaying] = useState(false);
  const client = useQueryClient();

  const [now, at] = [Date.now(), timeOf(asOf)];
  const { step, min, max } = trackOf(buckets ?? [], now);
  const present = Math.min(max, Math.floor(now / step));
  const [previous, next] = [stops.findLast((time) => time < at), stops.find((time) => time > at)];
  const moveTo = (time: number | undefined): void =>
    void setAddress({ asOf: time === undefined ? null : toClock(time) });

  const beat = useEffectEvent(() => {
    // A slow answer slows the playback, so that no date goes by unseen.
    if (client.isFetching() > 0) return;
    moveTo(next);
    if (next === undefined) setPlaying(false);
  });
  useEffect(() => {
    const timer = playing ? setInterval(beat, BEAT_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing]);

  function play(): void {
    if (!playing && (asOf === null || next === undefined)) moveTo(stops[0]);
    setPlaying(!playing);
  }

  function stopAt(time: number | undefined): void {
    setPlaying(false);
    moveTo(time);
  }

  const buttons = [
    { label: "Previous change", Icon: ChevronLeft, disabled: previous === undefined, run: () => stopAt(previous) },
    { label: playing ? "Pause" : "Play", Icon: playing ? Pause : Play, disabled: stops.length === 0, run: play },
    { label: "Next change", Icon: ChevronRight, disabled: next === undefined, run: () => stopAt(next) },
  ];
  const ticks = buckets ? ticksBetween(min * step, max * step, 7) : [];
  return (
    <section className={classes.bar} aria-label="Time">
      <ActionIcon.Group>
        {buttons.map(({ label, Icon, disabled, run }) => (
          <ActionIcon
            key={Icon === Pause ? "Play" : label}
            variant="default"
            size={30}
            aria-label={label}
            title={label}
            disabled={disabled}
            onClick={run}
          >
            <Icon size={15} />
          </ActionIcon>
        ))}
      </ActionIcon.Group>
      <div className={classes.slider}>
        <div>
          <Histogram buckets={buckets ?? []} from={min * step} to={max * step} at={at} />
        </div>
        <Slider
          classNames={{ markLabel: classes.tick, mark: classes.mark }}
          size={4}
          thumbSize={14}
          min={min}
          max={max}
          marks={ticks.map(({ time, label }) => ({ value: time / step, label }))}
          label={null}
          disabled={!buckets}
          value={Math.min(max, Math.max(min, Math.floor(at / step)))}
          thumbLabel="True on, by steps"
          thumbValueText={asOf === null ? "now" : formatDate(toClock(at), step < DAY ? "INSTANT" : "DAY")}
          onChange={(value) => stopAt(value === present ? undefined : value * step)}
        />
      </div>
      <HistogramKeys />
    </section>
  );
}
