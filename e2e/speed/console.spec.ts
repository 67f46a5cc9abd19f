// Times the console on data that `npm run bench` has kept. docs/speed.md describes the method.
import { join, resolve } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { startProduct } from "../support/product.ts";
import { Screen } from "../support/screen.ts";

const SCREENS = ["Entity", "Changes", "Review", "Episodes", "Communities", "Ontology", "Overview"];
const TURNS = 5;
/** A screen is finished once it has asked for nothing and changed nothing for this long. */
const QUIET_MS = 700;

interface Activity {
  /** When the user last pressed something, and when the page last changed or was answered. */
  pressed: number;
  last: number;
  asking: number;
}

declare const activity: Activity;

function watch(): void {
  const seen: Activity = { pressed: 0, last: 0, asking: 0 };
  const { fetch } = window;
  const note = (): void => void requestAnimationFrame(() => Object.assign(seen, { last: performance.now() }));
  const counted: typeof fetch = (...args) => {
    seen.asking++;
    return fetch(...args).finally(() => seen.asking--);
  };
  Object.assign(window, { activity: seen, fetch: counted });
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  for (const name of ["keydown", "pointerdown"])
    addEventListener(name, () => Object.assign(seen, { pressed: performance.now() }), true);
}

/** From the last press, or the start of the page's load, to the frame after the last change. */
async function finished(page: Page): Promise<number> {
  const isQuiet = (ms: number): boolean =>
    activity.asking === 0 && performance.now() - Math.max(activity.last, activity.pressed) > ms;
  await page.waitForFunction(isQuiet, QUIET_MS, { polling: 100 });
  await expect(page.getByRole("main").getByText(/Try again/)).toHaveCount(0);
  return page.evaluate(() => activity.last - activity.pressed);
}

/** From a key press to the frame that shows another decision. What that verdict changes elsewhere follows. */
async function nextDecision(page: Page): Promise<number> {
  const decision = page.getByRole("region", { name: "Decision", exact: true });
  const shown = decision.evaluate((region: Element) => {
    const title = (): unknown => document.querySelector(`[aria-label="${region.ariaLabel}"] :is(h2, h3)`)?.textContent;
    const before = title();
    return new Promise<number>((done) => {
      const look = (): unknown =>
        title() === before ? requestAnimationFrame(look) : done(performance.now() - activity.pressed);
      look();
    });
  });
  await page.waitForTimeout(100);
  await page.keyboard.press("y");
  const ms = await shown;
  await finished(page);
  return ms;
}

test("the console's screens", async ({ page }) => {
  const { ERSTWHILE_BENCH_DATA: given, INIT_CWD = "" } = process.env;
  if (!given) throw new Error("Set ERSTWHILE_BENCH_DATA to a SQLite dataset's folder that `npm run bench` has kept.");
  const folder = resolve(INIT_CWD, given);
  const product = await startProduct(join(folder, "ontology.json"), {}, folder);
  const times = new Map<string, number[]>();
  const note = (name: string, ms: number): unknown => times.set(name, [...(times.get(name) ?? []), Math.round(ms)]);
  try {
    const { groups } = await product.ask<{ groups: { id: string }[] }>("{ groups { id } }");
    const group = groups[0]?.id ?? "";
    const { facts, reviewQueue } = await product.ask<{
      facts: { nodes: { object: { name: string } }[] };
      reviewQueue: { totalCount: number };
    }>(
      `{ facts(group: "${group}", first: 500) { nodes { object { name } } } reviewQueue(group: "${group}") { totalCount } }`,
    );
    const names = facts.nodes.map(({ object }) => object.name);
    const often = (name: string): number => names.filter((other) => other === name).length;
    const [hub = ""] = names.toSorted((a, b) => often(b) - often(a));

    const ui = new Screen(page, product.url);
    await page.addInitScript(watch);
    for (let turn = 0; turn < TURNS; turn++) {
      await ui.open({ group }, "/");
      note("Load the overview", await finished(page));
      await ui.go("Explore");
      await ui.search.fill(hub);
      await finished(page);
      await ui.search.press("Enter");
      note("Explore a hub", await finished(page));
      await expect(ui.graph).toBeVisible();
      for (const screen of SCREENS) {
        await ui.go(screen);
        note(screen, await finished(page));
        if (screen === "Review" && reviewQueue.totalCount > TURNS) note("The next decision", await nextDecision(page));
      }
    }
    console.log(`${group}, around ${hub}, in ms`);
    const rowOf = (all: number[]): object => ({ first: all[0], median: all.toSorted((a, b) => a - b)[TURNS >> 1] });
    console.table(Object.fromEntries([...times].map(([name, all]) => [name, rowOf(all)])));
  } finally {
    await product.stop();
  }
});
