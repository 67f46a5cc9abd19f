import { expect } from "@playwright/test";
import { career, fact, ilse, port, sailor, test, vessel } from "../support/harbour.ts";

test("“True on” changes the graph and the facts, and survives a reload", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, career)).view);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  await expect(ui.banner).toHaveText("Showing what is true now, as known now.");

  await ui.setClock("True on", "2020-05");
  await expect(page).toHaveURL(/asOf=2020-05/);
  await page.reload();
  await ui.expectDrawn(["Ilse Varga", "Skua", "Ostrey"]);
  await expect(ui.facts).toHaveText([/Ostrey/, /Skua/]);
  await expect(ui.banner).toContainText("true at the start of May 2020");

  await page.getByRole("button", { name: "Back to now" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  await expect(page).not.toHaveURL(/asOf/);
});

test("the layout stays put under the slider and the step buttons", async ({ ui, harbour, page }) => {
  await ui.open((await harbour.tell(ilse, career)).view);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  const before = (await ui.drawn()).nodes;
  const canvas = await ui.graph.boundingBox();

  await page.getByRole("slider").press("Home");
  await ui.expectDrawn(["Ilse Varga"]);
  await expect(page.getByText("None on this date, 4 at other times.")).toBeVisible();
  await page.getByRole("button", { name: "Next change" }).click();
  await ui.expectDrawn(["Ilse Varga", "Petrel"]);
  await page.getByRole("button", { name: "Next change" }).click();
  await ui.expectDrawn(["Ilse Varga", "Petrel", "Ostrey"]);
  expect((await ui.drawn()).nodes).toEqual(expect.arrayContaining(before.filter(({ label }) => label !== "Fulmar")));
  expect(await ui.graph.boundingBox()).toEqual(canvas);

  await page.getByRole("slider").hover();
  await page.mouse.down();
  await page.mouse.move(1430, 860, { steps: 20 });
  await page.mouse.up();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  expect((await ui.drawn()).nodes).toEqual(expect.arrayContaining([...before]));
  await expect(page).not.toHaveURL(/asOf/);
});

test("“As known on” hides late news, and says when nothing was known", async ({ ui, harbour, page }) => {
  const { view, recordedAt } = await harbour.tell(ilse, career);
  await harbour.tell(ilse, [fact(ilse, "LODGES_IN", port("Kelmouth"), { validFrom: "2021" })], "2024-09-01");
  await ui.open(view);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Kelmouth"]);

  await ui.setClock("As known on", recordedAt);
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
  await expect(ui.facts).toHaveText([/Ostrey/, /Fulmar/]);
  await expect(ui.banner).toContainText("as known at");

  await ui.setClock("As known on", "2001");
  await expect(page.getByText("Ilse Varga was not known yet")).toBeVisible();
  await page.getByRole("button", { name: "Show what is known now" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Kelmouth"]);
});

test("all times marks ended and upcoming facts", async ({ ui, harbour, page }) => {
  await ui.open({ ...(await harbour.tell(ilse, career)).view, asOf: "2020" });
  await page.getByText("All times · 4").click();
  await expect(ui.facts).toHaveText([
    "Ostreyfrom 2016",
    "Fulmarupcomingfrom 4 Jul 2022",
    "SkuaMar 2019 – 4 Jul 2022",
    "Petrelended2015 – Mar 2019",
  ]);
  await expect.poll(async () => (await ui.drawn()).edges.filter(({ dashed }) => dashed).length).toBe(2);
});

test("dates are no more exact than they were stated, and doubt is marked", async ({ ui, harbour }) => {
  const { view } = await harbour.tell(ilse, [
    fact(ilse, "KNOWS", sailor("Undated")),
    fact(ilse, "KNOWS", sailor("Only an end"), { validTo: "2018-02" }),
    fact(ilse, "KNOWS", sailor("One year"), { validFrom: "2019", validTo: "2019" }),
    fact(ilse, "SERVES_ON", vessel("Petrel"), { validFrom: "2020" }),
    fact(ilse, "SERVES_ON", vessel("Skua"), { validFrom: "2020" }),
  ]);
  await ui.open({ ...view, all: "true" });
  const row = (text) => ui.facts.filter({ hasText: text });
  await expect(row("Undated")).toContainText("since 1 Jun 2024 or earlier");
  await expect(row("Only an end")).toContainText("unknown start – Feb 2018");
  await expect(row("One year")).toHaveText("One yearended2019");
  await expect(row("disputed")).toHaveCount(2);

  await ui.openFact("Undated");
  await expect(ui.details).toContainText("inferred");
});

test("a mistyped date is refused, and the view stays", async ({ ui, harbour, page }) => {
  await ui.open({ ...(await harbour.tell(ilse, career)).view, asOf: "2020" });
  await ui.setClock("True on", "2021-02-30");
  await expect(page.getByRole("alert").filter({ hasText: "That is not a date" })).toBeVisible();
  await expect(page).toHaveURL(/asOf=2020/);
  await ui.expectDrawn(["Ilse Varga", "Skua", "Ostrey"]);
});
