import { useThrottledValue } from "@mantine/hooks";
import { useView } from "./view.ts";

export interface Scope {
  readonly group: string;
  readonly asOf: string | null;
  readonly knownAt: string | null;
}

/** The variables that every read takes. Dragging the slider asks a few times a second, not once a pixel. */
export function useScope(group: string): Scope {
  const [{ asOf, knownAt }] = useView();
  return { group, asOf: useThrottledValue(asOf, 120), knownAt };
}
