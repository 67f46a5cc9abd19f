import { readFile } from "node:fs/promises";
import { type Download, expect } from "@playwright/test";
import { fact, port, sailor, test, vessel } from "../support/harbour.ts";

const brenna = { ...vessel("Brenna"), key: "hull-1" };
const [anke, bruno, carla] = [sailor("Anke Roos"), sailor("Bruno Salk"), sailor("Carla Ode")];
const calls = Array.from({ length: 300 }, (_, day) =>
  fact(brenna, "CALLED_AT", port(`Quay ${day}`), {
    validFrom: new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10),
  }),
);

async function linesOf(download: Promise<Download>): Promise<string[]> {
  return (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
}

test("an analyst finds who served on the Brenna in March, what was known at signing, and what came later", async ({
  ui,
  page,
  harbour,
  product,
}) => {
  test.slow();
  const { view, recordedAt: signing } = await harbour.tell(
    brenna,
    [
      ...calls,
      fact(anke, "SERVES_ON", brenna, { validFrom: "2023-05", sentence: "Anke joined the Brenna in May 2023." }),
      fact(bruno, "SERVES_ON", brenna, { validFrom: "2024-01" }),
      fact(anke, "LODGES_IN", port("Ostrey"), { validFrom: "2020" }),
      fact({ ...vessel("Brenna"), key: "hull-2" }, "CALLED_AT", port("Farholm"), { validFrom: "2021" }),
      fact({ ...vessel("Brenna"), key: "hull-3" }, "CALLED_AT", port("Westvoe"), { validFrom: "2022" }),
    ],
    "2024-04-01T09:00:00Z",
  );
  await harbour.tell(
    brenna,
    [
      fact(bruno, "SERVES_ON", vessel("Skua"), { validFrom: "2024-01" }),
      fact(carla, "SERVES_ON", brenna, { validFrom: "2024-02" }),
      fact(anke, "SERVES_ON", vessel("Petrel"), { validFrom: "2024-05" }),
      fact(vessel("Old Hooker"), "CALLED_AT", port("Farholm"), { validFrom: "2019" }),
    ],
    "2024-05-20T09:00:00Z",
  );

  await test.step("mistypes the name, tells three namesakes apart and narrows the hub", async () => {
    await ui.open({ group: view.group });
    await ui.search.fill("Brena");
    const namesakes = page.getByRole("option", { name: /^Vessel Brenna/ });
    await expect(namesakes).toHaveCount(3);
    await expect(namesakes.filter({ hasText: "Farholm" })).toHaveCount(1);
    await namesakes.filter({ hasText: "302 facts" }).click();
    await expect(ui.title).toHaveText("Brenna");
    await ui.setClock("True on", "2024-03");
    await page.getByRole("button", { name: /^Show only .*serves on/ }).click();
    await ui.expectDrawn(["Brenna", "Anke Roos", "Carla Ode"]);
  });

  await test.step("sets the second clock and reads the source", async () => {
    await ui.setClock("As known on", signing);
    await ui.expectDrawn(["Brenna", "Anke Roos", "Bruno Salk"]);
    const { facts } = await product.ask<{ facts: { nodes: { subject: { name: string } }[] } }>(
      `query ($group: ID!, $entity: ID!, $signing: DateTime) {
        facts(group: $group, where: { object: $entity }, asOf: "2024-03", knownAt: $signing) { nodes { subject { name } } }
      }`,
      { ...view, signing },
    );
    await ui.expectDrawn(["Brenna", ...facts.nodes.map(({ subject }) => subject.name)]);
    await ui.openFact("Anke Roos");
    await expect(ui.details.locator("mark")).toHaveText("Anke joined the Brenna in May 2023.");
  });

  await test.step("sends a link and a CSV with sources", async () => {
    await expect(page).toHaveURL(/fact=/);
    await page.goto(page.url());
    await ui.expectDrawn(["Brenna", "Anke Roos", "Bruno Salk"]);
    await expect(ui.banner).toContainText("Mar 2024");
    await page.getByRole("button", { name: "Export" }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: "The whole table (CSV)" }).click();
    const lines = await linesOf(download);
    expect(lines).toHaveLength(3);
    expect(lines.find((line) => line.startsWith("Anke"))).toContain("Anke joined the Brenna in May 2023.");
  });

  await test.step("finds the correction on the two-clock chart", async () => {
    await page.getByRole("link", { name: "Timeline and sources" }).click();
    await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
    await page.getByRole("button", { name: "Back to now" }).click();
    await expect(page.getByRole("button", { name: "List 300 facts" })).toBeVisible();
    const march = page.getByRole("grid").getByRole("button", { name: /^From Feb 2024 until May 2024/ });
    await expect(march.first()).toHaveAccessibleName(/: (Anke Roos, Bruno Salk|Bruno Salk, Anke Roos)$/);
    await expect(march.last()).toHaveAccessibleName(/: (Anke Roos, Carla Ode|Carla Ode, Anke Roos)$/);
    await ui.expectAccessible();
  });

  await test.step("compares the two states", async () => {
    await page.getByRole("link", { name: "What changed" }).click();
    for (const [label, value] of Object.entries({ "Was true on": "2024-03", "Was known on": signing })) {
      await page.getByRole("textbox", { name: label }).fill(value);
      await page.keyboard.press("Enter");
    }
    const rows = (kind: string) => page.getByRole("region", { name: kind }).locator("tbody tr");
    await expect(rows("The world changed")).toHaveText([
      /^EndedAnke Roos serves on Brennafrom May 2023May 2023 – May 2024/,
    ]);
    await expect(rows("We learnt late")).toHaveText([/^AddedCarla Ode serves on BrennaNot knownfrom Feb 2024/]);
    await expect(rows("We were wrong")).toHaveText([
      /^WithdrawnBruno Salk serves on Brennafrom Jan 2024No longer believed/,
    ]);
    await ui.expectAccessible();

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export CSV" }).click();
    const { changes } = await product.ask<{ changes: { totalCount: number } }>(
      `query ($group: ID!, $entity: ID!, $signing: DateTime) {
        changes(group: $group, entity: $entity, from: { asOf: "2024-03", knownAt: $signing }) { totalCount }
      }`,
      { ...view, signing },
    );
    expect(await linesOf(download)).toHaveLength(1 + changes.totalCount);

    await rows("We were wrong").getByRole("link").click();
    await expect(ui.details).toContainText("Bruno Salk serves on Brenna");
  });

  await test.step("traces a path that held in March", async () => {
    await ui.open({ ...view, asOf: "2024-03" });
    await page.getByRole("button", { name: "Paths", exact: true }).click();
    await page.getByLabel("Find paths to").fill("Ostrey");
    await page.getByRole("option", { name: /^Port Ostrey/ }).click();
    await ui.expectDrawn(["Brenna", "Anke Roos", "Ostrey"]);
  });

  await test.step("merges a duplicate, having seen the consequence", async () => {
    await ui.open(view, "/entity/");
    await page.getByRole("button", { name: "Edit" }).click();
    await page.getByRole("menuitem", { name: "Merge with another" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("The same entity").fill("Old Hooker");
    await page.getByRole("option", { name: /^Vessel Old Hooker/ }).click();
    await expect(dialog).toContainText("Moves 1 fact");
    await ui.expectAccessible();
    await dialog.getByRole("button", { name: "Merge", exact: true }).click();
    await expect(page.getByRole("region", { name: "Merge history" })).toContainText("Merged by hand");
    const { entity } = await product.ask<{ entity: { aliases: string[] } }>(
      "query ($group: ID!, $entity: ID!) { entity(group: $group, id: $entity) { aliases } }",
      view,
    );
    expect(entity.aliases.toSorted()).toEqual(["Brenna", "Old Hooker"]);
  });
});
