import { expect, type Locator, type Page } from "@playwright/test";
import { type Desk, person, test, works } from "../support/desk.ts";

const CREW = [
  "Abel Aasen",
  "Bruna Brekke",
  "Cato Cordero",
  "Dagny Dahlgren",
  "Emil Eskola",
  "Freya Falk",
  "Goran Grimstad",
  "Hedda Hovland",
  "Ivo Isaksen",
  "Jorun Jansky",
  "Kasimir Kvale",
  "Liv Lunde",
  "Nils Nygaard",
  "Oda Ostby",
];

const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const said = (page: Page, text: string): Promise<void> =>
  expect(page.getByRole("status").filter({ hasText: text })).toBeVisible();

async function endAtSkua(desk: Desk): Promise<string | undefined> {
  const { nodes } = await desk.ask<{ nodes: { validTo: string }[] }>(
    '{ facts($G, validity: ALL, where: { objectWhere: { name: { eq: "Skua" } } }) { nodes { validTo } } }',
  );
  return nodes[0]?.validTo.slice(0, 7);
}

test("merges are judged by key, the next is already loaded, and verdicts can be taken back", async ({
  ui,
  desk,
  page,
}) => {
  await desk.tell({
    content: "Mira Holt flies for Acme.",
    facts: [
      works(person("Mira Holt", { occupation: "<b>pilot</b>" }), "Acme", "2015", {
        quote: "Mira Holt flies for Acme.",
      }),
    ],
  });
  await desk.doubt(["Mira Holt", ...CREW.slice(0, 2)], "Payroll");
  const queue = await desk.decisions("reviewQueue");
  const rows = region(page, "Queue").getByRole("listitem");
  const title = region(page, "Decision").getByRole("heading").first();
  await ui.open({ group: desk.group }, "/review/");

  await rows.filter({ hasText: "Mira Holt" }).click();
  const sides = page.getByRole("table", { name: "The two sides" });
  await expect(sides.getByRole("row", { name: /^occupation/i })).toContainText("<b>pilot</b>");
  await expect(sides.getByRole("row", { name: /^Shared links/ })).toContainText("Acme");
  await expect(sides).toContainText("“Mira Holt flies for Acme.”");
  await expect(region(page, "Score")).toContainText("Both are related to one entity");
  await expect(region(page, "If you answer “Same”")).toContainText("Joined");
  await ui.expectAccessible();

  const [first = "", second = "", third = ""] = await rows.locator("button > :first-child").allTextContents();
  await rows.first().click();
  await expect(title).toHaveText(first);
  await page.waitForLoadState("networkidle");
  // With every request held back, the next decision can only come from what was prefetched.
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/graphql", (route) => held.then(() => route.continue()));
  await page.keyboard.press("y");
  await expect(title).toHaveText(second);
  await page.getByLabel("Note").fill("no, a sibling");
  await page.keyboard.press("Enter");
  await page.keyboard.press("n");
  await expect(title).toHaveText(third);
  release();
  await said(page, "Saved “Not the same”");
  expect(await desk.decisions("decisions", "{ status: APPROVED }")).toMatchObject([{ id: queue[0]?.id }]);
  expect(await desk.decisions("decisions", "{ status: REJECTED }")).toMatchObject([
    { id: queue[1]?.id, review: { note: "no, a sibling" } },
  ]);

  await page.keyboard.press("z");
  await expect(title).toHaveText(second);
  expect(await desk.count("reviewQueue")).toBe(2);
  await expect(page).toHaveURL(new RegExp(`decision=${queue[1]?.id}`));
  await page.reload();
  await expect(title).toHaveText(second);
  await page.keyboard.press("s");
  await expect(rows).toHaveText([new RegExp(third), /Unsure/]);

  // The first merge turns out to be wrong, after the later decisions.
  const entities = await desk.count("entities");
  await page.getByText("Log", { exact: true }).click();
  await region(page, "Log").getByRole("listitem").filter({ hasText: "Approved" }).click();
  await expect(region(page, "History")).toContainText("answered “Same”");
  await page.keyboard.press("u");
  await page.getByRole("dialog").getByRole("button", { name: "Undo", exact: true }).click();
  await said(page, "Undone:");
  expect(await desk.count("entities")).toBe(entities + 1);
});

test("an invalidation shows both quotes and its timeline, and takes every verdict", async ({ ui, desk, page }) => {
  await desk.override("Tomas Reyl");
  await ui.open({ group: desk.group }, "/review/");
  await expect(region(page, "Old")).toContainText("“Tomas Reyl is with Skua until 2023.”");
  await expect(region(page, "New")).toContainText("“Tomas Reyl joined Petrel in 2020.”");
  await expect(region(page, "As stated")).toContainText("2015 – 2023");
  await expect(region(page, "As it stands")).toContainText("2015 – 2020");
  await expect(region(page, "It would be")).toContainText("2015 – 2023");
  await ui.expectAccessible();

  const verdicts = [
    ["y", "Right", "2020-01", 1],
    ["n", "Both are true", "2023-01", 1],
    ["o", "Old never true", undefined, 1],
    ["w", "New is wrong", "2023-01", 0],
  ] as const;
  for (const [key, label, end, holding] of verdicts) {
    await expect(button(page, label)).toBeEnabled();
    await page.keyboard.press(key);
    await said(page, `Saved “${label}”`);
    expect([await endAtSkua(desk), await desk.count("facts")]).toEqual([end, holding]);
    await expect(page.getByText("Nothing awaits review")).toBeVisible();
    await page.keyboard.press("z");
    await said(page, "Undid the verdict");
    expect(await endAtSkua(desk)).toBe("2020-01");
  }

  await expect(button(page, "Ended on…")).toBeEnabled();
  await page.keyboard.press("d");
  await page.getByLabel("Ended on").fill("2019-06");
  await expect(page.getByRole("dialog").getByRole("region", { name: "It would be" })).toContainText("2015 – Jun 2019");
  await page.keyboard.press("Enter");
  await said(page, "Saved “Ended on…”");
  expect(await endAtSkua(desk)).toBe("2019-06");
});

test("a verdict that a colleague got to first is not saved, and the reviewer is told why", async ({
  ui,
  desk,
  page,
}) => {
  await desk.doubt(CREW.slice(0, 1), "Payroll");
  const [decision] = await desk.decisions("reviewQueue");
  await ui.open({ group: desk.group }, "/review/");
  await expect(region(page, "If you answer “Same”")).toContainText("Joined");
  await desk.ask(`mutation { reviewDecision($G, id: "${decision?.id}", verdict: REJECT, note: "Cousins") { id } }`);
  await page.keyboard.press("y");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    /“Same” was not saved.*answered “Not the same”/,
  );
  await button(page, "Look again").click();
  await expect(region(page, "History")).toContainText("Cousins");
  expect(await desk.decisions("decisions")).toMatchObject([{ status: "REJECTED" }]);
});

test("a bad import is sampled, rejected as a frozen batch, and restored by one undo", async ({ ui, desk, page }) => {
  await desk.doubt(CREW.slice(0, 12), "Bad import");
  await desk.doubt(CREW.slice(12, 13), "Payroll");
  await ui.open({ group: desk.group }, "/review/");
  await page.getByPlaceholder("Any source").click();
  await page.getByRole("option", { name: "Bad import (12)" }).click();
  await expect(region(page, "Queue")).toContainText("12 waiting");
  await button(page, "Decide in bulk").click();
  await page.getByLabel("Verdict for all").selectOption("Not the same");
  await page.getByLabel("Sample", { exact: true }).selectOption("10 at random");
  await button(page, "Start the sample").click();
  await expect(region(page, "Sample")).toContainText("1 of 10");
  await desk.doubt(CREW.slice(13), "Bad import");

  for (let checked = 0; checked < 10; checked++) {
    if (checked === 5) {
      await expect(page).toHaveURL(/checks=nyyyy/);
      await page.reload();
    }
    await expect(region(page, "Sample")).toContainText(`${checked + 1} of 10`);
    await page.keyboard.press(checked === 0 ? "n" : "y");
  }
  await expect(region(page, "The sample")).toContainText("fitted 9 of the 10");
  await expect(region(page, "The sample")).toContainText("Up to 1 of the 2 unseen");
  await ui.expectAccessible();
  await button(page, "Save “Not the same” for 11 decisions").click();
  await said(page, "Saved “Not the same” for 11 decisions");
  // The misfit, the late arrival and the other source's.
  expect(await desk.count("reviewQueue")).toBe(3);

  await page.keyboard.press("z");
  await said(page, "Undid 11 verdicts");
  expect(await desk.count("reviewQueue")).toBe(14);
});

test("automatic decisions can be audited, and the group searched for duplicates", async ({ ui, desk, page }) => {
  await desk.tell({ entities: [person("Mira Holt"), person("Holt, Mira")] });
  await ui.open({ group: desk.group }, "/review/");
  await button(page, "Spot-check automatic decisions").click();
  await expect(region(page, "History")).toContainText("Decided automatically");
  await page.keyboard.press("n");
  await said(page, "Saved “Not the same”");
  expect(await desk.count("entities")).toBe(2);

  await button(page, "Look for duplicates").click();
  await button(page, "Look now").click();
  await said(page, "Looked for duplicates: 0 pairs merged");
  expect(await desk.count("entities")).toBe(2);
});
