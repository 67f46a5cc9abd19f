import cytoscape, { type Core, type NodeCollection, type NodeSingular } from "cytoscape";
import fcose, { type FcoseLayoutOptions } from "cytoscape-fcose";
import { textWidth } from "../ui/text-width.ts";
import { type Box, freeBeyond, freeOnLine, nearestFree, overlaps, type Point } from "./boxes.ts";
import { EDGE_FONT_SIZE } from "./stylesheet.ts";

cytoscape.use(fcose);

const GAP = 8;
const ABSENT = { width: 120, height: 90 };

export interface Place extends Point {
  /** Whether the label is over the dot, where it hides no line that comes from the centre. */
  readonly above: boolean;
}

export function placeOf(node: NodeSingular): Place {
  return { ...node.position(), above: node.hasClass("above") };
}

/** Lays out everything in the graph. It starts from a ring, not from chance, so that a link shows the same picture. */
export function layOut(graph: Core): void {
  const centre = graph.nodes("[?centre]").nodes().first();
  if (graph.nodes("[?centre]").length > 1) {
    layOutPaths(graph, centre, graph.nodes("[?centre]").nodes().last());
    return;
  }
  const others = graph.nodes("[!centre]");
  seed(centre, others);
  const star = others.difference(centre.neighborhood()).empty();
  // A crowd round one centre needs longer lines, as far as the canvas can show them without shrinking the labels.
  const room = Math.min(graph.width(), graph.height()) / 3.6;
  const options: FcoseLayoutOptions = {
    name: "fcose",
    quality: "proof",
    randomize: false,
    animate: false,
    fit: false,
    nodeDimensionsIncludeLabels: true,
    packComponents: false,
    idealEdgeLength: star ? Math.max(100, Math.min(room, 120 + 3 * others.length)) : 85,
    nodeRepulsion: 9000,
    numIter: 600,
  };
  if (graph.edges().nonempty()) graph.layout(options).run();

  // Labels are wide and so are screens: give the picture the canvas's shape.
  const { w, h } = graph.nodes().boundingBox();
  const stretch = Math.sqrt(Math.min(2, Math.max(0.6, graph.width() / graph.height() / (w / h))));
  graph.nodes().positions((node) => ({ x: node.position("x") * stretch, y: node.position("y") / stretch }));
  for (const node of others) node.toggleClass("above", node.position("y") < centre.position("y"));
}

/** Paths run from left to right. Each node stands in a column, by its share of the way. */
function layOutPaths(graph: Core, from: NodeSingular, to: NodeSingular): void {
  const [out, back] = [graph.elements().dijkstra({ root: from }), graph.elements().dijkstra({ root: to })];
  const columns = new Map<number, NodeSingular[]>();
  for (const node of graph.nodes()) {
    const share = node.same(to) ? 1 : out.distanceTo(node) / (out.distanceTo(node) + back.distanceTo(node)) || 0;
    const column = Math.round(share * 4) / 4;
    columns.set(column, [...(columns.get(column) ?? []), node]);
  }
  const width = Math.max(graph.width() - 220, 170 * (columns.size - 1));
  for (const [column, nodes] of columns) {
    // A lone node stands off the straight line, which a shorter path may take.
    const lift = nodes.length % 2 === 1 && column % 1 !== 0 ? 60 : 0;
    for (const [row, node] of nodes.entries()) {
      const y = (row - (nodes.length - 1) / 2) * 120 - lift;
      node.position({ x: column * width, y }).toggleClass("above", y < 0);
    }
  }
}

/** Neighbours go round the centre, by type. Each takes a sector wide enough for the nodes that hang on it. */
function seed(centre: NodeSingular, others: NodeCollection): void {
  const ring = others.intersection(centre.neighborhood()).nodes();
  let waiting = others.difference(ring).nodes();
  let slot = 0;
  const at = (index: number, radius: number): Point => {
    const angle = (2 * Math.PI * index) / others.length + 0.3;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  };
  for (const node of ring.sort((a, b) => a.data("colour").localeCompare(b.data("colour")))) {
    const children = waiting.intersection(node.neighborhood()).nodes();
    waiting = waiting.difference(children).nodes();
    node.position(at(slot + children.length / 2, ring.length > 32 ? 260 + 130 * (slot % 3) : 300));
    children.positions((_, index) => at(slot + index + 0.5, 560));
    slot += children.length + 1;
  }
}

/**
 * Puts each node where `places` remembers it, the longest known first. A node with no place, or whose place is taken,
 * gets that of an absent node or else the nearest free one, so that nothing else has to move.
 */
export function settle(graph: Core, places: Map<string, Place>): void {
  const taken: Box[] = [];
  const vacant: Place[] = [];
  const settled = new Set<string>();
  const occupy = (node: NodeSingular, { x, y, above }: Place): boolean => {
    const box = boxOf(node.toggleClass("above", above).position({ x, y }), GAP);
    if (taken.some((other) => overlaps(box, other))) return false;
    taken.push(box);
    return true;
  };

  for (const [id, place] of places) {
    const node = graph.getElementById(id);
    if (node.empty()) vacant.push(place);
    else if (occupy(node, place)) settled.add(id);
  }
  const centre = graph.nodes("[?centre]").nodes().first();
  const waiting = graph.nodes().filter((node) => !settled.has(node.id()));
  for (const node of waiting) {
    const known = places.get(node.id());
    const anchor = node
      .neighborhood()
      .nodes()
      .map((near) => places.get(near.id()))
      .find(Boolean);
    // What an expansion brings fans out from the entity that was expanded, clear of those that are only absent.
    const beyond = !known && anchor && node.edgesWith(centre).empty();
    const vacancy = known || beyond ? undefined : vacant.shift();
    if (!vacancy || !occupy(node, vacancy)) {
      const { x, y } = vacancy ?? known ?? anchor ?? node.position();
      if (beyond) node.toggleClass("above", y < centre.position("y"));
      const wanted = boxOf(node.position({ x, y }), GAP + 2);
      const free = beyond
        ? freeBeyond(wanted, anchor, centre.position(), [...taken, ...vacant.map((place) => ({ ...place, ...ABSENT }))])
        : nearestFree(wanted, taken);
      node.shift({ x: free.x - wanted.x, y: free.y - wanted.y });
      taken.push(free);
    }
    places.set(node.id(), placeOf(node));
  }
}

/** Labels each line where there is room. A line with no room shows its label under the pointer. */
export function labelEdges(graph: Core): void {
  const taken = graph.nodes().map((node) => boxOf(node, 0));
  graph.batch(() => {
    for (const edge of graph.edges()) {
      const [from, to] = [edge.sourceEndpoint(), edge.targetEndpoint()];
      const size = { width: textWidth(edge.data("label"), EDGE_FONT_SIZE) + 12, height: EDGE_FONT_SIZE + 10 };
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
