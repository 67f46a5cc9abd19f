import cytoscape, { type BoundingBox12, type Core } from "cytoscape";
import { labelEdges, layOut, type Place, placeOf, settle } from "./arrange.ts";
import type { Picture } from "./picture.ts";
import { COLOURS, type Scheme, stylesheet } from "./stylesheet.ts";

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
  #extent: BoundingBox12 = { x1: 0, y1: 0, x2: 0, y2: 0 };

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

    this.#arrange(frame);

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
      labelEdges(this.#graph);
    });
    graph.on("resize", () => this.fit());
  }

  show(picture: Picture): void {
    const known = this.#places.size;
    this.#replace(picture);
    settle(this.#graph, this.#places);
    labelEdges(this.#graph);
    if (this.#places.size === known) return;

    // An expansion, a truncated frame or other knowledge brings strangers. The view moves only if they fall outside it.
    const [old, now] = [this.#extent, this.#graph.nodes().boundingBox()];
    const [x1, y1] = [Math.min(old.x1, now.x1), Math.min(old.y1, now.y1)];
    const [x2, y2] = [Math.max(old.x2, now.x2), Math.max(old.y2, now.y2)];
    this.#extent = { x1, y1, x2, y2 };
    if (x1 < old.x1 || y1 < old.y1 || x2 > old.x2 || y2 > old.y2) this.fit();
  }

  /** Forgets every place, and lays out just this picture. */
  tidy(picture: Picture): void {
    this.#places.clear();
    this.#graph.elements().remove();
    this.#arrange(picture);
    labelEdges(this.#graph);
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

  #arrange(frame: Picture): void {
    this.#replace(frame);
    layOut(this.#graph);
    for (const node of this.#graph.nodes()) this.#places.set(node.id(), placeOf(node));
    settle(this.#graph, this.#places);
    this.#extent = this.#graph.nodes().boundingBox();
    this.fit();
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
}
