import { expect } from "@playwright/test";
import { test } from "../support/test.ts";

test("a first start opens on the demo", async ({ ui, page, product }) => {
  const { entities } = await product.ask<{ entities: { totalCount: number } }>(
    `{ entities(group: "demo") { totalCount } }`,
  );
  await ui.open({}, "/");
  await expect(page).toHaveURL(/group=demo/);
  await expect(page.getByRole("link", { name: `Entities ${entities.totalCount} ` })).toBeVisible();
  await ui.go("Explore");
  await expect(page.getByText(`“demo” has ${entities.totalCount} entities.`)).toBeVisible();
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 1024],
] as const) {
  test(`the demo's busiest entity agrees with the API, ${colorScheme} at ${width}`, async ({ ui, page, product }) => {
    const { entities } = await product.ask<{ entities: { nodes: { id: string; facts: { totalCount: number } }[] } }>(
      `{ entities(group: "demo", first: 500) { nodes { id facts(validity: ALL) { totalCount } } } }`,
    );
    const busiest = entities.nodes.reduce((a, b) => (b.facts.totalCount > a.facts.totalCount ? b : a));
    const { neighborhood } = await product.ask<{ neighborhood: { entities: { id: string }[] } }>(
      `query ($id: ID!) { neighborhood(group: "demo", entity: $id, validity: ALL, first: 30) { entities { id } } }`,
      { id: busiest.id },
    );

    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    await ui.open({ group: "demo", entity: busiest.id, all: "true" });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    await expect(ui.facts).toHaveCount(busiest.facts.totalCount);
    const { nodes, overlappingLabels } = await ui.drawn();
    expect(nodes.map(({ id }) => id).sort()).toEqual(neighborhood.entities.map(({ id }) => id).sort());
    expect(overlappingLabels).toEqual([]);

    await ui.facts.first().getByRole("button").first().click();
    await expect(ui.details.locator("blockquote mark").first()).not.toBeEmpty();
  });
}
