export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** The box itself if it touches none of `taken`, or else the first free place on a spiral around it. */
export function nearestFree(box: Box, taken: readonly Box[]): Box {
  for (let turn = 0; ; turn++) {
    const [radius, angle] = [8 * Math.sqrt(turn), turn * 2.4];
    const candidate = { ...box, x: box.x + 1.4 * radius * Math.cos(angle), y: box.y + radius * Math.sin(angle) };
    if (!taken.some((other) => overlaps(candidate, other))) return candidate;
  }
}

/** A free place on the arcs around `anchor`, on its side away from `origin`. Each arc is further out than the last. */
export function freeBeyond(box: Box, anchor: Point, origin: Point, taken: readonly Box[]): Box {
  const outward = Math.atan2(anchor.y - origin.y, anchor.x - origin.x);
  for (let radius = 150; ; radius += 45) {
    for (let turn = 0; turn < radius / 8; turn++) {
      const angle = outward + ((turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * 26) / radius;
      const candidate = {
        ...box,
        x: anchor.x + 1.2 * radius * Math.cos(angle),
        y: anchor.y + radius * Math.sin(angle),
      };
      if (!taken.some((other) => overlaps(candidate, other))) return candidate;
    }
  }
}

const ALONG_LINE = [0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26, 0.82, 0.18];

/** A free place for a label on the line between two points, near its middle if possible. */
export function freeOnLine(
  size: Pick<Box, "width" | "height">,
  from: Point,
  to: Point,
  taken: readonly Box[],
): Box | undefined {
  return ALONG_LINE.map((share) => ({
    ...size,
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  })).find((box) => !taken.some((other) => overlaps(box, other)));
}
