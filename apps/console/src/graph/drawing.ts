import cytoscape, { type BoundingBox12, type Core } from "cytoscape";
import { FONT } from "../ui/font.ts";
import { labelEdges, layOut, type Place, placeOf, settle } from "./arrange.ts";
import type { Picture } from "./picture.ts";
import { COLOURS, EDGE_FONT_SIZE, type Scheme, stylesheet } from "./stylesheet.ts";

export interface Taps {
  /** Null for the background. */
  entity(id: string | null): void;
  entityTwice(id: string): void;
  facts(ids: readonly string[]): void;
}

const PADDING = 28;
const LARGEST_FIT = 1.1;

/**
 * One neighborhood on a canvas. It is laid out once, from a frame that holds the facts of all times, and each
 * date's picture then reuses those places.
 */
export class Drawing {
  readonly #graph: Core;
  readonly #places = new Map<string, Place>();
  readonly #ruler = document.createElement("canvas").getContext("2d");
  #extent: BoundingBox12;

  constructor(container: HTMLElement, frame: Picture, scheme: Scheme, taps: Taps) {
    const graph = cytoscape({
      container,
      style: stylesheet(scheme),
      minZoom: 0.1,
      maxZoom: 3,
      autounselectify: true,
      boxSelectionEnabled: false,
    });
    this.#graph = graph;
    if (this.#ruler) this.#ruler.font = `${EDGE_FONT_SIZE}px ${FONT}`;

    this.#replace(frame);
    layOut(graph);
    for (const node of graph.nodes()) this.#places.set(node.id(), placeOf(node));
    settle(graph, this.#places);
    this.#extent = graph.nodes().boundingBox();
    this.fit();

    graph.on("tap", "node", ({ target }) => taps.entity(target.id()));
    graph.on("dbltap", "node", ({ target }) => taps.entityTwice(target.id()));
    graph.on("tap", ({ target }) => target === graph && taps.entity(null));
    graph.on("tap", "edge", ({ target }) => taps.facts(target.data("facts")));
    graph.on("mouseover mouseout", "*", ({ target, type }) => {
      target.toggleClass("hovered", type === "mouseover");
      container.style.cursor = type === "mouseover" ? "pointer" : "";
    });
    graph.on("dragfree", "node", ({ target }) => {
      this.#places.set(target.id(), placeOf(target));
      this.#label();
    });
    graph.on("resize", () => this.fit());
  }

  show(picture: Picture): void {
    const known = this.#places.size;
    this.#replace(picture);
    settle(this.#graph, this.#places);
    this.#label();
    if (this.#places.size === known) return;

    // An expansion, a truncated frame or other knowledge brings strangers. The view moves only if they fall outside it.
    const [old, now] = [this.#extent, this.#graph.nodes().boundingBox()];
    const [x1, y1] = [Math.min(old.x1, now.x1), Math.min(old.y1, now.y1)];
    const [x2, y2] = [Math.max(old.x2, now.x2), Math.max(old.y2, now.y2)];
    this.#extent = { x1, y1, x2, y2 };
    if (x1 < old.x1 || y1 < old.y1 || x2 > old.x2 || y2 > old.y2) this.fit();
  }

  highlight(entity: string | null, fact: string | null): void {
    for (const node of this.#graph.nodes()) node.toggleClass("chosen", node.id() === entity);
    for (const edge of this.#graph.edges()) edge.toggleClass("chosen", edge.data("facts").includes(fact));
  }

  setScheme(scheme: Scheme): void {
    this.#graph.style(stylesheet(scheme));
  }

  fit(): void {
    const { x1, y1, x2, y2 } = this.#extent;
    const [width, height] = [this.#graph.width(), this.#graph.height()];
    const zoom = Math.min(LARGEST_FIT, (width - 2 * PADDING) / (x2 - x1), (height - 2 * PADDING) / (y2 - y1));
    this.#graph.viewport({ zoom, pan: { x: (width - zoom * (x1 + x2)) / 2, y: (height - zoom * (y1 + y2)) / 2 } });
  }

  zoomBy(factor: number): void {
    const renderedPosition = { x: this.#graph.width() / 2, y: this.#graph.height() / 2 };
    this.#graph.zoom({ level: this.#graph.zoom() * factor, renderedPosition });
  }

  toPng(scheme: Scheme): Promise<Blob> {
    return this.#graph.png({ output: "blob-promise", full: true, scale: 2, bg: COLOURS[scheme].canvas });
  }

  destroy(): void {
    this.#graph.destroy();
  }

  #replace({ nodes, edges }: Picture): void {
    const elements = [...nodes, ...edges];
    const wanted = new Set(elements.map(({ id }) => id));
    this.#graph.batch(() => {
      this.#graph.remove(this.#graph.elements().filter((element) => !wanted.has(element.id())));
      for (const data of elements) {
        const element = this.#graph.getElementById(data.id);
        if (element.empty()) this.#graph.add({ data: { ...data } });
        else element.data(data);
      }
    });
  }

  #label(): void {
    labelEdges(this.#graph, (label) => this.#ruler?.measureText(label).width ?? 0);
  }
}
