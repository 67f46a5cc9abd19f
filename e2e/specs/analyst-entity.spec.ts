import { expect, type Locator, type Page } from "@playwright/test";
import { career, fact, ilse, port, sailor, test, vessel } from "../support/harbour.ts";

const lane = (page: Page, name: string): Locator =>
  page.getByRole("region", { name: "Timeline" }).getByRole("group", { name });

async function edit(page: Page, item: string): Promise<Locator> {
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("menuitem", { name: item }).click();
  return page.getByRole("dialog");
}

test("the timeline shows gaps, unsure starts and what replaced what, and no label touches another", async ({
  ui,
  page,
  harbour,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { view } = await harbour.tell(ilse, [
    ...career.slice(0, 3),
    fact(ilse, "LODGES_IN", port("Farholm"), { validTo: "2014-02" }),
    fact(ilse, "LODGES_IN", port("Ostrey"), { validFrom: "2016", validTo: "2018" }),
    fact(ilse, "KNOWS", sailor(markup)),
  ]);
  await harbour.tell(sailor(ilse.name, { attributes: { rank: "Mate" } }), [], "2025-01-01T00:00:00Z");
  await page.setViewportSize({ width: 1024, height: 768 });
  await ui.open(view, "/entity/");

  await expect(lane(page, "serves on").getByRole("button", { name: /^Petrel/ })).toHaveAccessibleName(
    "Petrel (Middle), 2015 – Mar 2019 · replaced by Skua",
  );
  await expect(lane(page, "lodges in").locator("[data-kind]")).toHaveText([
    "Farholm unknown start – Feb 2014",
    "gap",
    "Ostrey 2016 – 2018",
  ]);
  await expect(lane(page, "knows").getByRole("button")).toHaveText(`${markup} since 1 Jun 2024 or earlier`);
  await expect(page.getByRole("region", { name: "About" }).getByRole("listitem")).toHaveText([/^Mate/, /^Bosun/]);

  const boxes = await page
    .locator("[data-kind] > span")
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(9);
  const touching = boxes.filter((a, index) =>
    boxes.slice(index + 1).some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  expect(touching).toEqual([]);
});

test("a crowded lane shows counts, lists its facts, and names them once zoomed", async ({ ui, page, harbour }) => {
  const skua = vessel("Skua");
  const years = Array.from({ length: 40 }, (_, index) => String(1980 + index));
  const { view } = await harbour.tell(
    skua,
    years.map((year) => fact(skua, "CALLED_AT", port(`Quay ${year}`), { validFrom: year })),
  );
  await ui.open(view, "/entity/");
  const calls = lane(page, "called at");
  await calls.getByRole("button", { name: "List 40 facts" }).click();
  await calls.getByRole("button", { name: "Show more" }).click();
  await expect(calls.getByRole("listitem")).toHaveCount(40);

  await calls.locator("g", { hasText: "from 1 Jan 1999" }).click();
  await expect(calls.getByRole("button")).toHaveText(["Quay 1999 1999"]);
  await page.getByRole("button", { name: "Show all time" }).click();
  await expect(calls.getByRole("img")).toBeVisible();
});

test("the two-clock chart sets both clocks, by pointer and by keyboard", async ({ ui, page, harbour }) => {
  const first = await harbour.tell(ilse, career.slice(0, 1));
  const second = await harbour.tell(ilse, career.slice(1, 2));
  await ui.open(first.view, "/entity/");
  const clocks = (): (string | number)[] => {
    const parameters = new URL(page.url()).searchParams;
    return [parameters.get("asOf") ?? "", Date.parse(parameters.get("knownAt") ?? "")];
  };

  await page
    .getByRole("grid")
    .getByRole("button", { name: /^From Mar 2019 on.*: Petrel/ })
    .click();
  await expect.poll(clocks).toEqual(["2019-03-01", Date.parse(first.recordedAt)]);
  await expect(lane(page, "serves on").getByRole("button")).toHaveText(["Petrel (Middle) from 2015"]);

  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect.poll(clocks).toEqual(["2015-01-01", Date.parse(second.recordedAt)]);
  await expect(lane(page, "serves on").getByRole("button")).toHaveCount(2);
});

test("a fact is ended, and another retracted", async ({ ui, page, harbour, product }) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open(view, "/entity/");
  await lane(page, "lodges in").getByRole("button").click();
  await ui.details.getByRole("button", { name: "It has ended" }).click();
  await page.getByLabel("It stopped being true").fill("2021-08");
  await expect(page.getByRole("dialog")).toContainText("Afterwards: 2016 – Aug 2021.");
  await page.keyboard.press("Enter");
  await expect(lane(page, "lodges in")).toContainText("2016 – Aug 2021");

  await lane(page, "serves on").getByRole("button", { name: /^Skua/ }).click();
  await expect(ui.details.getByRole("heading")).toContainText("Skua");
  await ui.details.getByRole("button", { name: "It was never true" }).click();
  await page.getByRole("button", { name: "Retract", exact: true }).click();
  await expect(lane(page, "serves on")).toContainText("2015 – 4 Jul 2022");

  const { facts } = await product.ask<{ facts: { nodes: { object: { name: string }; validTo: string | null }[] } }>(
    "query ($group: ID!) { facts(group: $group, validity: ALL) { nodes { object { name } validTo } } }",
    { group: view.group },
  );
  expect(
    Object.fromEntries(facts.nodes.map(({ object, validTo }) => [object.name, validTo?.slice(0, 10) ?? null])),
  ).toEqual({
    Petrel: "2022-07-04",
    Fulmar: null,
    Ostrey: "2021-08-01",
  });
});

test("an entity is split, put back, renamed, retyped and erased", async ({ ui, page, harbour, product }) => {
  const haven = port("Haven");
  const { view } = await harbour.tell(haven, [], "2020-01-01T00:00:00Z");
  await harbour.tell(haven, [], "2021-01-01T00:00:00Z");
  const entities = async (): Promise<string[]> => {
    const data = await product.ask<{ entities: { nodes: { name: string; type: string }[] } }>(
      "query ($group: ID!) { entities(group: $group) { nodes { name type } } }",
      { group: view.group },
    );
    return data.entities.nodes.map(({ name, type }) => `${type} ${name}`);
  };
  await ui.open(view, "/entity/");

  const dialog = await edit(page, "Split by mention");
  await dialog.getByRole("checkbox").first().check();
  await expect(dialog.getByRole("status")).toContainText("Moves 1 mention");
  await ui.expectAccessible();
  await dialog.getByRole("button", { name: "Split", exact: true }).click();
  await expect(page).not.toHaveURL(new RegExp(view.entity));
  expect(await entities()).toEqual(["Port Haven", "Port Haven"]);
  await page.getByRole("region", { name: "Merge history" }).getByRole("button", { name: "Undo" }).click();
  await dialog.getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(entities).toEqual(["Port Haven"]);

  await edit(page, "Rename");
  await dialog.getByLabel("New name").fill("Newhaven");
  await dialog.getByRole("button", { name: "Rename" }).click();
  await expect(ui.title).toHaveText("Newhaven");
  await expect(page.getByRole("region", { name: "About" })).toContainText("Also calledHaven");

  await edit(page, "Change type");
  await dialog.getByLabel("New type").selectOption("Vessel");
  await dialog.getByRole("button", { name: "Change type" }).click();
  await expect.poll(entities).toEqual(["Vessel Newhaven"]);

  await edit(page, "Erase");
  const erase = dialog.getByRole("button", { name: "Erase for good" });
  await expect(dialog).toContainText("It cannot be undone.");
  await expect(erase).toBeDisabled();
  await dialog.getByLabel("to confirm").fill("erase");
  await erase.click();
  await page.getByRole("dialog", { name: "Erased" }).getByRole("button", { name: "Done" }).click();
  await expect(page).not.toHaveURL(/entity=/);
  expect(await entities()).toEqual([]);
});

test("a refused edit says why, and changes nothing", async ({ ui, page, harbour }) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open(view, "/entity/");
  const dialog = await edit(page, "Change type");
  await dialog.getByLabel("New type").selectOption("Port");
  await dialog.getByRole("button", { name: "Change type" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Port");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(lane(page, "serves on").getByRole("button")).toHaveCount(3);
});
