import cytoscape, { type Core, type NodeSingular } from "cytoscape";
import fcose, { type FcoseLayoutOptions } from "cytoscape-fcose";
import { type Box, freeOnLine, nearestFree, overlaps, type Point } from "./boxes.ts";
import { EDGE_FONT_SIZE } from "./stylesheet.ts";

cytoscape.use(fcose);

const GAP = 8;

export interface Place extends Point {
  /** Whether the label is over the dot, where it hides no line that comes from the centre. */
  readonly above: boolean;
}

export function placeOf(node: NodeSingular): Place {
  return { ...node.position(), above: node.hasClass("above") };
}

/** Lays out everything in the graph. It starts from a ring, not from chance, so that a link shows the same picture. */
export function layOut(graph: Core): void {
  const ring = graph.nodes("[!centre]").sort((a, b) => a.data("colour").localeCompare(b.data("colour")));
  ring.forEach((node, index) => {
    const angle = (2 * Math.PI * index) / ring.length + 0.3;
    const radius = ring.length > 32 ? 260 + 130 * (index % 3) : 300;
    node.position({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  });
  const options: FcoseLayoutOptions = {
    name: "fcose",
    quality: "proof",
    randomize: false,
    animate: false,
    fit: false,
    nodeDimensionsIncludeLabels: true,
    packComponents: false,
    idealEdgeLength: 120 + 3 * Math.min(ring.length, 30),
    nodeRepulsion: 9000,
    numIter: 600,
  };
  if (graph.edges().nonempty()) graph.layout(options).run();

  // Labels are wide and so are screens: give the picture the canvas's shape.
  const { w, h } = graph.nodes().boundingBox();
  const stretch = Math.sqrt(Math.min(2, Math.max(0.6, graph.width() / graph.height() / (w / h))));
  graph.nodes().positions((node) => ({ x: node.position("x") * stretch, y: node.position("y") / stretch }));
  const middle = graph.nodes("[?centre]").position("y");
  ring.filter((node) => node.position("y") < middle).addClass("above");
}

/**
 * Puts each node where `places` remembers it. A node with no place, or whose place is taken, gets the nearest free
 * one, so that nothing else has to move.
 */
export function settle(graph: Core, places: Map<string, Place>): void {
  const taken: Box[] = [];
  const homeless: NodeSingular[] = [];
  for (const node of graph.nodes("[?centre]").union(graph.nodes()).nodes()) {
    const place = places.get(node.id());
    if (place) node.toggleClass("above", place.above).position({ x: place.x, y: place.y });
    if (place && !taken.some((other) => overlaps(boxOf(node, GAP), other))) taken.push(boxOf(node, GAP));
    else homeless.push(node);
  }
  for (const node of homeless) {
    const anchor = [node, ...node.neighborhood().nodes()].map((near) => places.get(near.id())).find(Boolean);
    if (anchor) node.position({ x: anchor.x, y: anchor.y });
    const wanted = boxOf(node, GAP + 2);
    const free = nearestFree(wanted, taken);
    node.shift({ x: free.x - wanted.x, y: free.y - wanted.y });
    taken.push(free);
    places.set(node.id(), placeOf(node));
  }
}

/** Labels each line where there is room. A line with no room shows its label under the pointer. */
export function labelEdges(graph: Core, widthOf: (label: string) => number): void {
  const taken = graph.nodes().map((node) => boxOf(node, 0));
  graph.batch(() => {
    for (const edge of graph.edges()) {
      const [from, to] = [edge.sourceEndpoint(), edge.targetEndpoint()];
      const size = { width: widthOf(edge.data("label")) + 12, height: EDGE_FONT_SIZE + 10 };
      const box = edge.isLoop() ? undefined : freeOnLine(size, from, to, taken);
      const middle = edge.midpoint();
      if (box) taken.push(box);
      edge.data({
        labelled: box !== undefined,
        shiftX: (box ?? middle).x - middle.x,
        shiftY: (box ?? middle).y - middle.y,
      });
    }
  });
}

function boxOf(node: NodeSingular, gap: number): Box {
  const { x1, y1, w, h } = node.boundingBox({ includeOverlays: false });
  return { x: x1 + w / 2, y: y1 + h / 2, width: w + gap, height: h + gap };
}
