import { ActionIcon } from "@mantine/core";
import { ChevronLeft, ChevronRight, Maximize, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useEntityView } from "../view.ts";
import type { Ruler } from "./ruler.ts";
import { moved, type Span } from "./span.ts";

export function ZoomControls({ ruler: { span, zoomed }, extent }: { ruler: Ruler; extent: Span }): ReactNode {
  const [, setView] = useEntityView();
  const controls = [
    { label: "Earlier", Icon: ChevronLeft, next: moved(span, extent, 1, -0.5), off: span.from <= extent.from },
    { label: "Later", Icon: ChevronRight, next: moved(span, extent, 1, 0.5), off: span.to >= extent.to },
    { label: "Zoom in", Icon: Plus, next: moved(span, extent, 0.5), off: false },
    { label: "Zoom out", Icon: Minus, next: moved(span, extent, 2), off: !zoomed },
    { label: "Show all time", Icon: Maximize, next: null, off: !zoomed },
  ];
  return (
    <ActionIcon.Group>
      {controls.map(({ label, Icon, next, off }) => (
        <ActionIcon
          key={label}
          variant="default"
          aria-label={label}
          title={label}
          disabled={off}
          onClick={() => setView({ from: next && new Date(next.from), to: next && new Date(next.to) })}
        >
          <Icon size={14} />
        </ActionIcon>
      ))}
    </ActionIcon.Group>
  );
}
