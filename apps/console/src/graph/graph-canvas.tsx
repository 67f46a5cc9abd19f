import { ActionIcon, useComputedColorScheme } from "@mantine/core";
import { Maximize, Minus, Plus, Sparkles } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import { Drawing, type Taps } from "./drawing.ts";
import classes from "./graph.module.css";
import type { Picture } from "./picture.ts";

export interface CanvasHandle {
  toPng(): Promise<Blob> | undefined;
}

interface Props {
  /** Read once. Give the component a new key to lay the graph out again. */
  readonly frame: Picture;
  readonly picture: Picture;
  readonly description: string;
  readonly chosen: { readonly entity: string | null; readonly fact: string | null };
  readonly taps: Taps;
  readonly handle: Ref<CanvasHandle>;
}

export function GraphCanvas({ frame, picture, description, chosen: { entity, fact }, taps, handle }: Props): ReactNode {
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  const container = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing>(null);
  useImperativeHandle(handle, () => ({ toPng: () => drawing.current?.toPng(scheme) }));

  const latest: Taps = {
    entity: useEffectEvent(taps.entity),
    entityTwice: useEffectEvent(taps.entityTwice),
    facts: useEffectEvent(taps.facts),
  };
  const create = useEffectEvent((element: HTMLElement) => new Drawing(element, frame, scheme, latest));

  useEffect(() => {
    drawing.current = container.current && create(container.current);
    return () => drawing.current?.destroy();
  }, []);
  useEffect(() => drawing.current?.setScheme(scheme), [scheme]);
  useEffect(() => drawing.current?.show(picture), [picture]);
  useEffect(() => drawing.current?.highlight(entity, fact));

  function tidy(): void {
    drawing.current?.tidy(picture);
    drawing.current?.highlight(entity, fact);
  }

  const controls = [
    { label: "Zoom in", Icon: Plus, run: () => drawing.current?.zoomBy(1.3) },
    { label: "Zoom out", Icon: Minus, run: () => drawing.current?.zoomBy(1 / 1.3) },
    { label: "Fit to view", Icon: Maximize, run: () => drawing.current?.fit() },
    { label: "Lay out again", Icon: Sparkles, run: tidy },
  ];
  return (
    <div className={classes.stage}>
      <div ref={container} className={classes.canvas} role="img" aria-label={description} />
      <ActionIcon.Group orientation="vertical" className={classes.zoom}>
        {controls.map(({ label, Icon, run }) => (
          <ActionIcon key={label} variant="default" aria-label={label} title={label} onClick={run}>
            <Icon size={14} />
          </ActionIcon>
        ))}
      </ActionIcon.Group>
    </div>
  );
}
