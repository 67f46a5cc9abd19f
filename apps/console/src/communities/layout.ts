import cytoscape from "cytoscape";
import fcose, { type FcoseLayoutOptions } from "cytoscape-fcose";
import type { CommunityCardFragment } from "../api/generated.ts";
import { type Box, nearestFree, type Point } from "../graph/boxes.ts";
import { textWidth } from "../ui/text-width.ts";
import { shorten } from "../ui/words.ts";

cytoscape.use(fcose);

export interface Bubble extends Point {
  readonly community: CommunityCardFragment;
  readonly label: string;
  readonly radius: number;
}

export interface Tie {
  readonly from: Bubble;
  readonly to: Bubble;
  /** Its share of the strongest tie's facts. */
  readonly strength: number;
  /** Whether it is among the strongest of either end. All ties together would hide the map. */
  readonly main: boolean;
}

export interface CommunityMap {
  readonly bubbles: readonly Bubble[];
  readonly ties: readonly Tie[];
  readonly viewBox: string;
}

export const LABEL_HEIGHT = 20;
const MAIN_TIES = 3;
const LONGEST_LABEL = 22;

/** A circle's area follows its members. The map fills the given size, or grows past it if labels would touch. */
export function mapOf(communities: readonly CommunityCardFragment[], width: number, height: number): CommunityMap {
  const most = Math.max(1, ...communities.map(({ members }) => members.totalCount));
  const largest = Math.min(56, Math.sqrt((width * height) / communities.length) / 2.8);
  // Those with no ties stand in a row at the foot, where no line passes behind them.
  const apart = communities.filter(({ links }) => links.length === 0);
  const places = placesOf(communities.filter(({ links }) => links.length > 0));
  const foot = apart.length > 0 ? 0.82 : 1;
  const taken: Box[] = [];
  const bubbles = communities.map((community): Bubble => {
    const label = shorten(
      community.writtenByModel ? community.name : (community.members.nodes[0]?.name ?? community.name),
      LONGEST_LABEL,
    );
    const radius = Math.max(11, largest * Math.sqrt(community.members.totalCount / most));
    const place = places.get(community.id);
    const [x, y] = place ? [place.x, place.y * foot] : [(apart.indexOf(community) + 0.5) / apart.length, 1];
    const size = { width: Math.max(2 * radius, textWidth(label, 12)) + 14, height: 2 * radius + LABEL_HEIGHT + 14 };
    const box = nearestFree({ ...size, x: x * (width - 170), y: y * (height - 150) }, taken);
    taken.push(box);
    return { community, label, radius, x: box.x, y: box.y - LABEL_HEIGHT / 2 };
  });

  const byId = new Map(bubbles.map((bubble) => [bubble.community.id, bubble]));
  const strongest = Math.max(1, ...communities.flatMap(({ links }) => links.map(({ factCount }) => factCount)));
  const ties = new Map<string, Tie>();
  for (const from of bubbles) {
    for (const [rank, { community, factCount }] of from.community.links.entries()) {
      const [to, key] = [byId.get(community.id), [from.community.id, community.id].sort().join()];
      if (to && !ties.get(key)?.main)
        ties.set(key, { from, to, strength: factCount / strongest, main: rank < MAIN_TIES });
    }
  }

  const [left, right] = extent(taken.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]));
  const [top, bottom] = extent(taken.flatMap((box) => [box.y - box.height / 2, box.y + box.height / 2]));
  const [w, h] = [Math.max(width, right - left + 16), Math.max(height, bottom - top + 16)];
  return {
    bubbles,
    ties: [...ties.values()],
    viewBox: `${(left + right - w) / 2} ${(top + bottom - h) / 2} ${w} ${h}`,
  };
}

/** From 0 to 1 on both axes. It starts from a spiral, not from chance, so that a link shows the same map. */
function placesOf(communities: readonly CommunityCardFragment[]): Map<string, Point> {
  const ids = new Set(communities.map(({ id }) => id));
  const nodes = communities.map(({ id }, index) => ({
    data: { id },
    position: { x: 60 * Math.sqrt(index) * Math.cos(2.4 * index), y: 60 * Math.sqrt(index) * Math.sin(2.4 * index) },
  }));
  const edges = communities.flatMap(({ id, links }) =>
    links
      .slice(0, MAIN_TIES)
      .filter(({ community }) => ids.has(community.id))
      .map(({ community }) => ({ data: { source: id, target: community.id } })),
  );
  const graph = cytoscape({
    headless: true,
    styleEnabled: true,
    elements: { nodes, edges },
    layout: { name: "preset" },
  });
  const options: FcoseLayoutOptions = {
    name: "fcose",
    quality: "proof",
    randomize: false,
    animate: false,
    packComponents: false,
    idealEdgeLength: 80,
  };
  if (edges.length > 0) graph.layout(options).run();
  const points = graph.nodes().map((node) => ({ id: node.id(), ...node.position() }));
  graph.destroy();
  const [[left, right], [top, bottom]] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
  return new Map(
    points.map(({ id, x, y }) => [id, { x: (x - left) / (right - left || 1), y: (y - top) / (bottom - top || 1) }]),
  );
}

function extent(values: readonly number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}
