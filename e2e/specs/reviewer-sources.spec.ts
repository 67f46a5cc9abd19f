import { expect } from "@playwright/test";
import { answer } from "../../packages/core/test/scripted-model.ts";
import { test } from "../support/desk.ts";

const TEXT = "<img src=x onerror=alert(1)> Ines Brask joined Tarn Cider in 2021. She likes the work.";
const QUOTE = "Ines Brask joined Tarn Cider in 2021.";
const READING = answer([
  { quote: QUOTE, subject: "Person:Ines Brask", relation: "WORKS_AT", object: "Organization:Tarn Cider", from: "2021" },
  { quote: "Ines founded it.", subject: "Person:Ines Brask", relation: "FOUNDED", object: "Organization:Tarn Cider" },
]);

test("an episode is added, fails, is retried, shows its claims, and is retracted and erased", async ({
  ui,
  desk,
  model,
  page,
}) => {
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const click = (name: string) => page.getByRole("button", { name, exact: true }).click();
  model.script = () => ({ content: null, refusal: "Not today." });
  await ui.open({ group: desk.group }, "/episodes/");
  await click("Add the first");
  const form = page.getByRole("dialog");
  await form.getByLabel("Text", { exact: true }).fill(TEXT);
  await form.getByLabel("Stated on").fill("2024-03-04");
  await form.getByLabel("Thread").fill("staff news");
  await click("Add");
  await expect(region("Episode").getByRole("alert")).toContainText("Failed after 1 attempt");

  model.script = () => READING;
  await click("Retry");
  await expect(region("Claims")).toContainText("Ines Brask works at Tarn Cider");
  await expect(region("Text")).toContainText(TEXT);
  await expect(region("Text").locator("[data-mention]")).toHaveText(["Ines Brask", "Tarn Cider"]);
  await region("Claims").getByRole("button").click();
  await expect.poll(async () => (await region("Text").locator("[data-active]").allTextContents()).join("")).toBe(QUOTE);
  await expect(region("Set aside")).toContainText("Ines Brask founded Tarn Cider");
  await expect(region("Details")).toContainText(/model calls?, \d+ tokens in/);
  expect(await desk.count("facts")).toBe(1);
  await click("staff news");
  await expect(region("Thread summary")).toContainText("Ines Brask joined");
  await ui.expectAccessible();

  await click("Retract…");
  await click("Retract");
  await expect(region("Claims")).toContainText("Retracted");
  expect([await desk.count("facts"), await desk.count("episodes")]).toEqual([0, 1]);

  await click("Erase…");
  await expect(page.getByRole("button", { name: "Erase for good" })).toBeDisabled();
  await page.getByLabel("Type “erase” to confirm").fill("erase");
  await click("Erase for good");
  await expect(page.getByText("Erased the episode, with 1 claim")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Ines Brask");
  expect(await desk.count("episodes")).toBe(0);
});

test("a search explains its four kinds of result, and shows the block that an agent gets", async ({
  ui,
  desk,
  page,
}) => {
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  await desk.override("Tomas Reyl");
  await desk.ask("mutation { buildCommunities($G) { __typename } }");
  await ui.open({ group: desk.group }, "/search/");
  await page.getByLabel("Question or keywords").fill("Tomas Reyl");
  await page.keyboard.press("Enter");
  for (const kind of ["Facts", "Entities", "Episodes", "Communities"]) {
    await expect(region(kind).getByRole("listitem").first()).toContainText(/Score \d.*words \(BM25/);
  }
  await expect(region("Facts").getByRole("listitem")).toHaveText([/Petrel/]);
  const { text } = await desk.ask<{ text: string }>('{ context($G, query: "Tomas Reyl") { text } }');
  await expect(region("Context for an agent").locator("pre")).toHaveText(text);

  await ui.setClock("True on", "2017");
  await expect(region("Facts").getByRole("listitem")).toHaveText([/Skua/]);
  await page.getByLabel("Which facts").selectOption("Facts of all times");
  await page.getByLabel("Recipe").selectOption("Often mentioned first");
  await expect(region("Facts").getByRole("listitem")).toHaveCount(2);
  await page.getByPlaceholder("Any entity type").click();
  await page.getByRole("option", { name: "Organization" }).click();
  await expect(region("Entities").filter({ hasNot: page.getByRole("link", { name: "Tomas Reyl" }) })).toBeVisible();
  await ui.expectAccessible();

  await region("Context for an agent").getByRole("link", { name: "E1" }).first().click();
  await expect(region("Text")).toContainText("Tomas Reyl");
});
