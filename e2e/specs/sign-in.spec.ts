import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "../support/test.ts";

const CLI = fileURLToPath(new URL("../../scripts/erstwhile.mjs", import.meta.url));

// An environment of its own gives this file a server of its own, which the first key closes for good.
test.use({ environment: { ERSTWHILE_EMBEDDER: "none" }, expectedErrors: /status of 401/ });

test("a key signs in and keeps the link; signing out or revoking it leads back to the form", async ({
  ui,
  page,
  product,
}) => {
  const keys = (...args: string[]): string =>
    execFileSync(process.execPath, [CLI, "keys", ...args, "--data", product.data], { stdio: "pipe" })
      .toString()
      .trim();
  const key = keys("create", "--role", "reader", "--group", "demo", "--name", "Ada");
  const field = page.getByLabel("API key or access token");
  const signOut = page.getByRole("button", { name: "Sign out Ada" });
  const signIn = async (text: string): Promise<void> => {
    await field.fill(text);
    await field.press("Enter");
  };

  await page.goto(`${product.url}/episodes/?group=demo&asOf=2022`);
  await signIn("wrong");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("unknown, or has been revoked");
  await ui.expectAccessible();
  await signIn(key);
  await expect(signOut).toBeVisible();
  await expect(page).toHaveURL(/episodes\/\?group=demo&asOf=2022/);

  await signOut.click();
  await page.waitForURL(`${product.url}/`);
  await signIn(key);
  await expect(signOut).toBeVisible();

  await page.goto(`${product.url}/health`);
  keys("revoke", key);
  await page.goto(product.url);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("has been revoked");
});
