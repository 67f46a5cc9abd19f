import { expect } from "@playwright/test";
import { career, ilse, test } from "../support/harbour.ts";

test("an empty group offers a first write that works, and then fills in", async ({ ui, harbour, page, product }) => {
  await ui.open({ group: harbour.group }, "/");
  const mutation = await page.getByRole("region", { name: "Mutation" }).locator("pre").innerText();
  await ui.expectAccessible();
  await product.ask(mutation);
  await expect(page.getByRole("link", { name: "Entities 2 " })).toBeVisible();
  await expect(page.getByRole("region", { name: "Recent changes" })).toContainText(/First \w+ .* Second \w+/);
});

test("counts follow the clocks, which go along to other screens", async ({ ui, harbour, page }) => {
  await harbour.tell(ilse, career);
  await ui.open({ group: harbour.group }, "/");
  await expect(page.getByRole("link", { name: "Facts true now 2 4 at any time" })).toBeVisible();
  await ui.setClock("True on", "2015-06");
  await expect(page.getByRole("link", { name: "Facts true then 1 4 at any time" })).toBeVisible();

  await page.getByRole("button", { name: "Ilse Varga serves on Petrel" }).click();
  await expect(ui.details.locator("mark")).toHaveText("Ilse signed on to the Petrel in 2015.");
  await ui.expectAccessible();

  await ui.search.fill("Ilse");
  await page.getByRole("option", { name: "Ilse Varga" }).first().click();
  await ui.expectDrawn(["Ilse Varga", "Petrel"]);
});

test("text that waits for a model is reported on every screen", async ({ ui, harbour, page, product }) => {
  const { group } = harbour;
  await product.ask(`mutation ($input: AddEpisodeInput!) { addEpisode(input: $input) { id } }`, {
    input: { group, content: "Ilse joined the Skua." },
  });
  const { status } = await product.ask<{ status: { notice: string } }>(
    `query ($group: ID!) { status(group: $group) { notice } }`,
    { group },
  );
  const notice = page.getByRole("status").filter({ hasText: status.notice });
  await ui.open({ group });
  await expect(notice).toBeVisible();
  await page.getByRole("button", { name: "Dismiss this notice" }).click();

  await ui.go("Overview");
  const ingestion = page.getByRole("region", { name: "Ingestion" });
  await expect(ingestion).toContainText("Waiting for a model1 episode");
  await expect(ingestion).toContainText(status.notice);
  await expect(notice).toBeHidden();
});
