import { expect } from "@playwright/test";
import { career, ilse, test } from "../support/harbour.ts";

test.use({ expectedErrors: /Failed to load resource/ });

test("a link to an unknown entity or fact says so", async ({ ui, harbour, page }) => {
  const { view } = await harbour.tell(ilse, career);
  await ui.open({ ...view, fact: "gone" });
  await expect(ui.details).toContainText("No such fact");
  await ui.open({ ...view, entity: "gone" });
  await expect(page.getByText("has no entity with the id “gone”")).toBeVisible();
});

test("a link with a bad date shows the server's reason, and can be mended", async ({ ui, harbour, page }) => {
  await ui.open({ ...(await harbour.tell(ilse, career)).view, asOf: "last week" });
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/last week.* is not a date/);
  await page.getByRole("button", { name: "Back to now" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
});

test("a server that does not answer is reported, and trying again recovers", async ({ ui, harbour, page }) => {
  await page.route("**/graphql", (route) => route.abort());
  await ui.open((await harbour.tell(ilse, career)).view);
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await page.unroute("**/graphql");
  await page.getByRole("button", { name: "Try again" }).click();
  await ui.expectDrawn(["Ilse Varga", "Fulmar", "Ostrey"]);
});
