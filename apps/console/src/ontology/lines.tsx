import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useVocabulary } from "../shell/vocabulary.ts";
import type { Bundle } from "./model.ts";

interface Line {
  readonly key: string;
  readonly bundle: string;
  readonly type: string;
  readonly path: string;
}

/** Joins the boxes of its parent that are marked with `data-box`, wherever the browser has put them. */
export function Lines({ bundles, lit }: { bundles: readonly Bundle[]; lit: string | undefined }): ReactNode {
  const { colourOf } = useVocabulary();
  const svg = useRef<SVGSVGElement>(null);
  const [lines, setLines] = useState<readonly Line[]>([]);

  useLayoutEffect(() => {
    const diagram = svg.current?.parentElement;
    if (!diagram) return;
    const observer = new ResizeObserver(() => setLines(linesIn(diagram, bundles)));
    observer.observe(diagram);
    return () => observer.disconnect();
  }, [bundles]);

  return (
    <svg ref={svg} aria-hidden>
      {lines.map(({ key, bundle, type, path }) => (
        <path
          key={key}
          d={path}
          stroke={colourOf(type)}
          strokeWidth={bundle === lit ? 2 : 1.2}
          opacity={lit === undefined ? 0.4 : bundle === lit ? 1 : 0.12}
        />
      ))}
    </svg>
  );
}

function linesIn(diagram: HTMLElement, bundles: readonly Bundle[]): Line[] {
  const origin = diagram.getBoundingClientRect();
  const boxes = new Map(
    [...diagram.querySelectorAll<HTMLElement>("[data-box]")].map((box) => [
      box.dataset.box,
      box.getBoundingClientRect(),
    ]),
  );
  const curve = (from: string, to: string): string => {
    const [a, b] = [boxes.get(from), boxes.get(to)];
    if (!a || !b) return "";
    const [x1, x2] = [a.right - origin.x, b.left - origin.x];
    const [y1, y2] = [a.y + a.height / 2 - origin.y, b.y + b.height / 2 - origin.y];
    return `M${x1},${y1}C${(x1 + x2) / 2},${y1} ${(x1 + x2) / 2},${y2} ${x2},${y2}`;
  };
  return bundles.flatMap(({ key: bundle, from, to }) => [
    ...from.map((type) => ({ key: `from ${type} ${bundle}`, bundle, type, path: curve(`from ${type}`, bundle) })),
    ...to.map((type) => ({ key: `to ${type} ${bundle}`, bundle, type, path: curve(bundle, `to ${type}`) })),
  ]);
}
