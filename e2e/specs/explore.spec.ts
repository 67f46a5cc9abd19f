import { expect } from "@playwright/test";
import { career, fact, ilse, port, sailor, test, vessel } from "../support/harbour.ts";

test("the keyboard finds an entity, and hints tell namesakes apart", async ({ ui, harbour, page }) => {
  const [first, second] = [sailor("Teo Brask", { key: "crew:1" }), sailor("Teo Brask", { key: "crew:2" })];
  await harbour.tell(first, [fact(first, "SERVES_ON", vessel("Petrel")), fact(second, "SERVES_ON", vessel("Skua"))]);
  await ui.open({ group: harbour.group });
  await expect(ui.title).toHaveText("Start from an entity");

  await page.keyboard.press("/");
  await page.keyboard.type("teo b");
  const options = page.getByRole("option");
  await expect(options).toHaveCount(2);
  await expect(options.filter({ hasText: "serves on Petrel" })).toHaveCount(1);
  await expect(options.filter({ hasText: "serves on Skua" })).toHaveCount(1);
  const lower = (await options.last().innerText()).includes("Skua") ? "Skua" : "Petrel";
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await ui.expectDrawn(["Teo Brask", lower]);

  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("petrel");
  await page.keyboard.press("Enter");
  await expect(ui.title).toHaveText("Petrel");

  await ui.search.fill("brask");
  await expect(options).toHaveCount(2);
  await ui.search.fill("Petrle");
  await expect(page.getByText("These are close:")).toBeVisible();
  await expect(options).toHaveText([/^Petrel/]);
});

test("a double click in the graph moves on, and Back returns", async ({ ui, harbour, page }) => {
  const crew = fact(sailor("Teo Brask"), "SERVES_ON", vessel("Fulmar"));
  await ui.open((await harbour.tell(ilse, [...career, crew])).view);
  await expect(page.getByRole("region", { name: "Entity" })).toContainText("Bosun");
  await expect(page.getByRole("list", { name: "Legend" })).toHaveText(/Port 1.*Sailor 1.*Vessel 1/);
  expect(new Set((await ui.drawn()).nodes.map(({ colour }) => colour)).size).toBe(3);

  await ui.clickDrawn("nodes", "Fulmar", 2);
  await expect(ui.title).toHaveText("Fulmar");
  await ui.expectDrawn(["Fulmar", "Ilse Varga", "Teo Brask"]);
  await page.goBack();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  await page.getByText("2 hops").click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey", "Teo Brask"]);
});

test("a line opens its fact, with its dates, its source and what ended it", async ({ ui, harbour, page }) => {
  await ui.open({ ...(await harbour.tell(ilse, career)).view, asOf: "2017" });
  await ui.clickDrawn("edges", "serves on");
  await expect(page).toHaveURL(/fact=/);
  await page.reload();
  await expect(ui.details.getByRole("blockquote")).toHaveText("Ilse signed on to the Petrel in 2015.");
  await expect(ui.details).toContainText(/From2015UntilMar 2019/);
  await expect(ui.details).toContainText("Middle");

  await ui.details.getByRole("button", { name: /serves on Skua/ }).click();
  await expect(ui.details).toContainText(/FromMar 2019Until4 Jul 2022/);
});

test("a hub says what it leaves out, and keeps its labels apart", async ({ ui, harbour, page }) => {
  const hub = port("Ostrey");
  const lodgers = Array.from({ length: 130 }, (_, n) =>
    fact(sailor(`Deckhand of the ${n}th watch`), "LODGES_IN", hub, { validFrom: `${1890 + n}` }),
  );
  await ui.open((await harbour.tell(hub, lodgers)).view);
  await expect(page.getByText("Not everything is drawn.")).toBeVisible();
  expect((await ui.drawn()).nodes).toHaveLength(30);
  expect((await ui.drawn()).overlappingLabels).toEqual([]);

  await expect(page.getByRole("region", { name: "Relations" }).getByRole("listitem")).toHaveText([
    /lodges in Ostrey29 of 130/,
  ]);

  await page.getByRole("button", { name: "Show more (100 of 130 shown)" }).click();
  await expect(ui.facts).toHaveCount(130);
  await page.getByRole("button", { name: "Draw up to 60 entities" }).click();
  await expect(ui.graph).toHaveAccessibleName(/60 entities/);
  expect((await ui.drawn()).overlappingLabels).toEqual([]);

  await ui.setClock("True on", "1909");
  await expect(ui.graph).toHaveAccessibleName(/21 entities/);
  await expect(page.getByText("Not everything is drawn.")).toBeHidden();
  expect((await ui.drawn()).overlappingLabels).toEqual([]);

  await page.getByRole("button", { name: "Back to now" }).click();
  await expect(ui.graph).toHaveAccessibleName(/60 entities/);
  await page.getByRole("button", { name: "Expand", exact: true }).click();
  await expect(page.getByRole("heading", { name: "74 of 130 drawn" })).toBeVisible();
});

test("markup in names and sentences stays text", async ({ ui, harbour, page }) => {
  const [name, ship, sentence] = ["<img src=x onerror=alert(1)>", "<b>Skua</b> & 青岚", "<script>alert(2)</script>"];
  const odd = sailor(name, { attributes: { rank: "<i>Mate</i>" } });
  await harbour.tell(odd, [fact(odd, "SERVES_ON", vessel(ship), { sentence })]);
  await ui.open({ group: harbour.group });
  await ui.search.fill("<img");
  await page.getByRole("option", { name }).click();
  await expect(ui.title).toHaveText(name);
  await ui.expectDrawn([name, ship]);
  await expect(page.getByText("<i>Mate</i>")).toBeVisible();
  await ui.openFact(ship);
  await expect(ui.details.getByRole("blockquote")).toHaveText(sentence);
});

test("the switcher changes group, and nothing crosses", async ({ ui, harbour, page }) => {
  await harbour.tell(ilse, career);
  await ui.open({ group: "unused" });
  await expect(page.getByText("The group “unused” is empty")).toBeVisible();
  await ui.search.fill("Ilse");
  await expect(page.getByText("No name in “unused” contains “Ilse”.")).toBeVisible();

  await page.getByRole("combobox", { name: "Group" }).fill(harbour.group);
  await page.getByRole("option", { name: harbour.group, exact: true }).click();
  await page.getByRole("button", { name: /^Sailor Ilse Varga/ }).click();
  await expect(ui.title).toHaveText("Ilse Varga");
});

test("an entity with no facts, or only a fact about itself, is still drawn", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, [])).view);
  await ui.expectDrawn(["Ilse Varga"]);
  await expect(page.getByText("Nothing relates this entity to another")).toBeVisible();

  await ui.open((await harbour.tell(ilse, [fact(ilse, "KNOWS", ilse)])).view);
  await expect(ui.facts).toHaveCount(1);
  expect((await ui.drawn()).edges.map(({ label }) => label)).toEqual(["knows"]);
});
