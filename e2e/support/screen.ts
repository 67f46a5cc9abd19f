import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Core } from "cytoscape";

type Canvas = HTMLElement & { _cyreg?: { cy: Core } };

export interface Drawn {
  /** Places are in pixels from the canvas's corner. */
  readonly nodes: readonly { id: string; label: string; colour: string; x: number; y: number }[];
  readonly edges: readonly { label: string; dashed: boolean; x: number; y: number }[];
  readonly overlappingLabels: readonly string[];
}

/** The console, in the words of someone who uses it. */
export class Screen {
  readonly page: Page;
  readonly search: Locator;
  readonly title: Locator;
  readonly banner: Locator;
  readonly graph: Locator;
  readonly facts: Locator;
  readonly details: Locator;
  readonly #url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.#url = url;
    this.search = page.getByLabel("Find an entity");
    this.title = page.getByRole("heading", { level: 1 });
    this.banner = page.getByRole("region", { name: "Clocks" }).getByRole("status");
    this.graph = page.getByRole("img", { name: /^Graph of/ });
    this.facts = page
      .getByRole("region", { name: "Facts", exact: true })
      .getByRole("row")
      .filter({ has: page.getByRole("cell") });
    this.details = page.getByRole("region", { name: "Selected fact" });
  }

  async open(view: Record<string, string> = {}, path = "/explore/"): Promise<void> {
    await this.page.goto(`${this.#url}${path}?${new URLSearchParams(view)}`);
  }

  async go(screen: string): Promise<void> {
    await this.page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: screen }).click();
  }

  async expectAccessible(): Promise<void> {
    // Colours are measured, so they must have finished changing.
    await this.page.waitForFunction(() =>
      document.getAnimations().every((animation) => animation.playState !== "running"),
    );
    // There are no frames, so axe needs no second page to gather results in. It need not describe what passed.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }

  async setClock(label: "True on" | "As known on", value: string): Promise<void> {
    const field = this.page.getByRole("textbox", { name: label, exact: true });
    await field.fill(value);
    await field.press("Enter");
  }

  async openFact(text: string): Promise<void> {
    await this.facts.filter({ hasText: text }).getByRole("button").first().click();
  }

  /** A canvas has no elements to query, so this asks the Cytoscape instance that is attached to it. */
  async drawn(): Promise<Drawn> {
    await expect(this.graph.locator("canvas").first()).toBeAttached();
    return this.graph.evaluate((canvas: Canvas) => {
      const graph = canvas._cyreg?.cy;
      if (!graph) throw new Error("The graph has not been drawn.");
      const labelOnly = { includeNodes: false, includeEdges: false, includeOverlays: false, includeUnderlays: false };
      const labels = graph
        .elements()
        .filter((element) => element.style("label") !== "")
        .map((element) => ({ text: element.style("label"), ...element.boundingBox(labelOnly) }));
      return {
        nodes: graph.nodes().map((node) => ({
          id: node.id(),
          label: node.style("label"),
          colour: node.style("background-color"),
          ...node.renderedPosition(),
        })),
        edges: graph.edges().map((edge) => ({
          label: edge.data("label"),
          dashed: edge.style("line-style") === "dashed",
          ...edge.renderedMidpoint(),
        })),
        overlappingLabels: labels.flatMap((a, index) =>
          labels
            .slice(index + 1)
            .filter((b) => a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2)
            .map((b) => `${a.text} / ${b.text}`),
        ),
      };
    });
  }

  async expectDrawn(names: readonly string[]): Promise<void> {
    await expect
      .poll(async () => (await this.drawn()).nodes.map(({ label }) => label).sort())
      .toEqual(names.toSorted());
  }

  async clickDrawn(kind: "nodes" | "edges", label: string, clickCount = 1): Promise<void> {
    await expect.poll(async () => (await this.drawn())[kind].map((each) => each.label)).toContain(label);
    const target = (await this.drawn())[kind].find((element) => element.label === label);
    if (!target) throw new Error(`"${label}" is not among the ${kind} drawn.`);
    await this.graph.click({ position: { x: target.x, y: target.y }, clickCount });
  }
}
