// Makes the README's pictures from the demo: `npm run screenshots`.
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "../support/test.ts";

test("the README's screenshots", async ({ ui, page }) => {
  async function save(name: string): Promise<void> {
    await page.mouse.move(0, 0);
    await page.waitForLoadState("networkidle");
    await expect(page.getByText(/^Loading /)).toHaveCount(0);
    const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
    await page.screenshot({ path, animations: "disabled" });
  }

  await ui.open({ group: "demo", asOf: "2021-06" });
  await ui.search.fill("Tidewell");
  await ui.search.press("Enter");
  await ui.openFact("Mara Lindqvist");
  await expect(ui.details.getByRole("blockquote").first()).toContainText("…");
  await ui.title.evaluate((title) => title.scrollIntoView({ block: "end" }));
  await save("explore");

  await ui.open({ group: "demo" }, "/entity/");
  await ui.search.fill("Mara Lindqvist");
  await ui.search.press("Enter");
  await expect(ui.title).toContainText("Mara Lindqvist");
  await save("entity");

  await page.emulateMedia({ colorScheme: "dark" });
  await ui.open({ group: "demo" }, "/review/");
  await save("review");
});
