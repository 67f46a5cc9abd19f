import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { career, fact, ilse, port, sailor, test, vessel } from "../support/harbour.ts";

const teo = sailor("Teo Brask");
const aboard = [
  fact(teo, "SERVES_ON", vessel("Fulmar"), { validFrom: "2021" }),
  fact(vessel("Fulmar"), "CALLED_AT", port("Kelmouth"), { validFrom: "2023-05-02" }),
];

test("counts come before an expansion, which survives a reload", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, [...career, ...aboard])).view);
  await ui.clickDrawn("nodes", "Fulmar");
  const relations = page.getByRole("region", { name: "Relations" });
  await expect(relations.getByRole("listitem")).toHaveText(["… serves on Fulmar1 of 2", "called at …0 of 1"]);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  await ui.expectAccessible();

  await relations.getByRole("button", { name: "Expand “called at …”" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey", "Kelmouth"]);
  await relations.getByRole("button", { name: "Expand", exact: true }).click();
  await expect(relations).toBeHidden();
  await page.reload();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey", "Kelmouth", "Teo Brask"]);
  expect((await ui.drawn()).overlappingLabels).toEqual([]);

  await page.getByRole("button", { name: "Collapse 2 expansions" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
});

test("filters narrow the graph and the table alike", async ({ ui, harbour, page }) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open({ ...view, all: "true" });
  await page.getByRole("button", { name: "Filter" }).click();
  await page.getByRole("combobox", { name: "Relations" }).click();
  await page.getByRole("option", { name: "serves on" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Skua", "Petrel"]);
  await expect(ui.facts).toHaveCount(3);

  await ui.open({ ...view, type: "Port" });
  await ui.expectDrawn(["Ilse Varga", "Ostrey"]);
  await ui.open({ ...view, type: "Port", relation: "SERVES_ON" });
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
});

test("a path shows only on dates when all of it held", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, [...career, ...aboard])).view);
  await page.getByRole("button", { name: "Paths" }).click();
  await page.getByLabel("Find paths to").fill("teo");
  await page.getByRole("option", { name: "Teo Brask" }).click();
  await expect(ui.facts).toHaveText([/Ilse Varga serves on Fulmar/, /Teo Brask serves on Fulmar/]);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Teo Brask"]);

  await ui.setClock("True on", "2022");
  await expect(page.getByText("No path on this date")).toBeVisible();
  await ui.expectDrawn(["Ilse Varga", "Teo Brask"]);
});

test("colours can stand for communities", async ({ ui, harbour, page, product }) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open({ ...view, colour: "community" });
  await expect(page.getByRole("link", { name: "No communities are built" })).toBeVisible();

  await product.ask(`mutation ($group: ID!) { buildCommunities(group: $group) { recordedAt } }`, { group: view.group });
  const { communities } = await product.ask<{ communities: { nodes: [{ name: string }] } }>(
    `query ($group: ID!) { communities(group: $group) { nodes { name } } }`,
    { group: view.group },
  );
  await page.reload();
  await expect(page.getByRole("list", { name: "Legend" }).getByTitle(communities.nodes[0].name)).toHaveText(/ 3$/);
  expect(new Set((await ui.drawn()).nodes.map(({ colour }) => colour)).size).toBe(1);
});

test("playback visits each change, and ends at now", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, career)).view);
  const visited = new Set<string | null>();
  page.on("framenavigated", (frame) => visited.add(new URL(frame.url()).searchParams.get("asOf")));
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(page).not.toHaveURL(/asOf/);
  visited.delete(null);
  expect([...visited]).toEqual(["2015-01-01", "2016-01-01", "2019-03-01", "2022-07-04"]);
});

test("exports keep dates as stated, and formulas as text", async ({ ui, harbour, page }) => {
  const formula = '=SUM(1,2) "青岚"';
  const odd = fact(ilse, "KNOWS", sailor(formula), { validFrom: "2020-02", sentence: "@cmd\nsecond line" });
  await ui.open({ ...(await harbour.tell(ilse, [...career, odd, ...aboard])).view, depth: "2" });
  async function exported(item) {
    await page.getByRole("button", { name: "Export" }).click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("menuitem", { name: item }).click(),
    ]);
    await expect(page.getByRole("menu")).toBeHidden();
    return readFile(await file.path());
  }

  const table = parse(await exported("The whole table"), { bom: true, columns: true });
  expect(table).toMatchObject([
    { object: "Fulmar", valid_from: "2022-07-04" },
    { object: `'${formula}`, valid_from: "2020-02", sentence: "'@cmd\nsecond line" },
    { object: "Ostrey", valid_from: "2016", valid_to: "" },
  ]);
  expect(parse(await exported("Facts drawn"), { bom: true, columns: true })).toHaveLength(5);
  expect((await exported("Picture")).subarray(1, 4).toString()).toBe("PNG");
});

test("“Copy as GraphQL” gives a request that the API answers as shown", async ({ ui, harbour, page, product }) => {
  await ui.open({ ...(await harbour.tell(ilse, career)).view, asOf: "2020" });
  await expect(ui.facts).toHaveCount(2);
  await page.getByRole("button", { name: "Copy as GraphQL" }).click();
  await page.getByLabel("What this screen asked").selectOption({ label: "Entity facts" });
  const text = (name) => page.getByRole("region", { name }).locator("pre").innerText();
  const { facts } = await product.ask<{ facts: { nodes: { object: { name: string } }[] } }>(
    await text("Query"),
    JSON.parse(await text("Variables")),
  );
  expect(facts.nodes.map(({ object }) => object.name)).toEqual(["Skua", "Ostrey"]);
});
