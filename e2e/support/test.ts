import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { type Product, startProduct } from "./product.ts";
import { Screen } from "./screen.ts";

interface PerTest {
  /** Browser errors that the test provokes on purpose. */
  expectedErrors: RegExp | null;
  ui: Screen;
}

interface PerServer {
  ontology: string | null;
  product: Product;
}

/** Every test fails on a browser error, a request to another host, or a serious axe finding on its last screen. */
export const test = base.extend<PerTest, PerServer>({
  ontology: [null, { option: true, scope: "worker" }],
  expectedErrors: [null, { option: true }],
  product: [
    async ({ ontology }, use) => {
      const product = await startProduct(ontology);
      await use(product);
      await product.stop();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  ui: async ({ page, product, expectedErrors }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(`A script opened a dialog: ${dialog.message()}`));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.route(
      (url) => url.origin !== product.url,
      async (route) => {
        problems.push(`A request went to another host: ${route.request().url()}`);
        await route.abort();
      },
    );

    await use(new Screen(page, product.url));

    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    // Colours are measured, so they must have finished changing.
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  },
});
