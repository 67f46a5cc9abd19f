import { FONT } from "./font.ts";

let ruler: CanvasRenderingContext2D | null | undefined;

/** How many pixels a label takes, in the weight that labels have. */
export function textWidth(text: string, size: number): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `500 ${size}px ${FONT}`;
  return ruler.measureText(text).width;
}
