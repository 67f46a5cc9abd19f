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
  environment: NodeJS.ProcessEnv;
  product: Product;
}

/** Every test fails on a browser error, a request to another host, or a serious axe finding on its last screen. */
export const test = base.extend<PerTest, PerServer>({
  ontology: [null, { option: true, scope: "worker" }],
  environment: [{}, { option: true, scope: "worker" }],
  expectedErrors: [null, { option: true }],
  product: [
    async ({ ontology, environment }, use) => {
      const product = await startProduct(ontology, environment);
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

    const screen = new Screen(page, product.url);
    await use(screen);

    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    await screen.expectAccessible();
  },
});
