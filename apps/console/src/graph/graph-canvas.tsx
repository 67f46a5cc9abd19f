import { ActionIcon, useComputedColorScheme } from "@mantine/core";
import { Maximize, Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useOpenEntity, useView } from "../explore/view.ts";
import { Drawing } from "./drawing.ts";
import classes from "./graph.module.css";
import type { Picture } from "./picture.ts";

interface Props {
  /** Read once. Give the component a new key to lay the graph out again. */
  readonly frame: Picture;
  readonly picture: Picture;
  readonly description: string;
}

export function GraphCanvas({ frame, picture, description }: Props): ReactNode {
  const [{ entity, fact }, setView] = useView();
  const openEntity = useOpenEntity();
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  const container = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing>(null);

  const tapEntity = useEffectEvent((id: string) => id !== entity && openEntity(id));
  // A line may stand for several facts: each click opens the next.
  const tapFacts = useEffectEvent((ids: readonly string[]) =>
    setView({ fact: ids[(ids.indexOf(fact ?? "") + 1) % ids.length] ?? null }),
  );
  const create = useEffectEvent(
    (element: HTMLElement) => new Drawing(element, frame, scheme, { entity: tapEntity, facts: tapFacts }),
  );

  useEffect(() => {
    drawing.current = container.current && create(container.current);
    return () => drawing.current?.destroy();
  }, []);
  useEffect(() => drawing.current?.setScheme(scheme), [scheme]);
  useEffect(() => {
    drawing.current?.show(picture);
    drawing.current?.highlight(fact);
  }, [picture, fact]);

  const controls = [
    { label: "Zoom in", Icon: Plus, run: () => drawing.current?.zoomBy(1.3) },
    { label: "Zoom out", Icon: Minus, run: () => drawing.current?.zoomBy(1 / 1.3) },
    { label: "Fit to view", Icon: Maximize, run: () => drawing.current?.fit() },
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
