import { expect } from "@playwright/test";
import { career, fact, ilse, sailor, test, vessel } from "../support/harbour.ts";

test("communities are built, mapped and opened", async ({ ui, page, harbour, product }) => {
  const crew = (ship: string, names: string[]): object[] =>
    names.map((name) => fact(sailor(name), "SERVES_ON", vessel(ship), { validFrom: "2020" }));
  const { view } = await harbour.tell(vessel("Skua"), [
    ...crew("Skua", ["Anke", "Bruno", "Carla", "Dov"]),
    ...crew("Petrel", ["Edda", "Finn", "Gro"]),
    fact(sailor("Anke"), "KNOWS", sailor("Edda"), { validFrom: "2020" }),
    fact(sailor("Anke"), "KNOWS", sailor("Bruno"), { validFrom: "2020" }),
    fact(sailor("Edda"), "KNOWS", sailor("Finn"), { validFrom: "2020" }),
  ]);
  await ui.open({ group: view.group }, "/communities/");
  await expect(page.getByText("No communities have been built")).toBeVisible();
  await page.getByRole("button", { name: "Build communities" }).click();

  const listed = page.getByRole("region", { name: "Communities" }).getByRole("listitem");
  await expect(listed).toHaveText([/5 members/, /4 members/]);
  const { communities } = await product.ask<{ communities: { nodes: { summary: string }[] } }>(
    "query ($group: ID!) { communities(group: $group) { nodes { summary } } }",
    { group: view.group },
  );
  await expect(listed).toContainText(communities.nodes.map(({ summary }) => summary));
  await ui.expectAccessible();

  await page
    .getByRole("img", { name: /^Map of/ })
    .locator("g", { hasText: "Petrel" })
    .locator("circle")
    .click({ force: true });
  await expect(page.getByRole("list", { name: "Members" }).getByRole("link")).toHaveCount(4);
  await expect(page.getByRole("list", { name: "Linked communities" })).toContainText("1 fact");
  await ui.expectAccessible();

  await ui.setClock("True on", "2021");
  await expect(page.getByText("No communities at these clocks")).toBeVisible();
});

test("the ontology's diagram has counts that follow the clocks, and each part's rules", async ({
  ui,
  page,
  harbour,
}) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open({ group: view.group }, "/ontology/");
  const types = page.getByRole("list", { name: "Types", exact: true }).getByRole("button");
  const relations = page.getByRole("list", { name: "Relations" }).getByRole("button");
  await expect(types).toHaveText(["Sailor 1", "Vessel 3", "Port 1"]);
  await expect(relations).toHaveText(["knows 0", "serves on 1", "lodges in 1", "called at 0"]);

  await types.filter({ hasText: "Port" }).click();
  await ui.setClock("True on", "2015-06");
  await expect(relations).toHaveText(["lodges in 0", "called at 0"]);
  await relations.first().click();
  const rules = page.getByRole("region", { name: "lodges in" });
  await expect(rules).toContainText("One for each subject");
  await expect(rules).toContainText("0 on this date, 1 at other times");
  await expect(page.getByRole("link", { name: "Query it in GraphiQL" })).toHaveAttribute("href", "/graphql");
});
