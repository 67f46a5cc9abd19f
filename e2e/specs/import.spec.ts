import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "../support/test.ts";

test.use({ expectedErrors: /status of 400/ });

const STAFF = "Who;Employer;Start\n<b>Ada</b>;Acme;03/04/2019\nBo;Acme;soon\n";

test("a file is mapped, checked, imported, found and exported", async ({ ui, page, product }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const saved = async (name: string): Promise<string> => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFile(await download.path(), "utf8");
  };
  const alert = page.getByRole("main").getByRole("alert");

  await ui.open({ group: "imported" }, "/import/");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "staff.csv", mimeType: "text/csv", buffer: Buffer.from(STAFF) });
  await expect(alert).toContainText("there must be a column for subject");
  for (const [label, value] of [
    ["Who", "subject"],
    ["Employer", "object"],
    ["Relation", "works at"],
  ] as const) {
    await page
      .locator("input")
      .and(page.getByLabel(new RegExp(`^${label}$`, "i")))
      .fill(value);
    await page.keyboard.press("Escape");
  }
  await button("Check again").click();
  await expect(alert).toContainText("could be 2019-04-03 or 2019-03-04");
  await page.getByLabel("Date order").selectOption("Day first");
  await button("Check again").click();
  await expect(page.getByRole("region", { name: "Check" })).toContainText("1 fact to add");
  await button("Import").click();
  await expect(page.getByRole("region", { name: "Imported" })).toContainText("1 fact added");
  await ui.expectAccessible();

  expect(await product.ask(`{ facts(group: "imported") { nodes { sentence validFrom } } }`)).toEqual({
    facts: { nodes: [{ sentence: "<b>Ada</b> works at Acme", validFrom: "2019-04-03T00:00:00.000Z" }] },
  });
  expect(await saved("Download rejected rows")).toContain("Bo,Acme,soon");
  expect(await saved("Facts as CSV")).toContain("2019-04-03");
  await page.getByRole("link", { name: "See the episodes of this import" }).click();
  await expect(page.getByText("staff.csv, line 2").first()).toBeVisible();
});
