import { BEGINNING, Engine, parseMoment, type Store } from "@erstwhile/core";
import { defaultOntology } from "@erstwhile/ontology";
import { type Ruling, rule } from "./ruling.ts";
import { DEMO_GROUP, type Scene, toEpisode } from "./scene.ts";

export type Step = Scene | Ruling | { readonly date: string; readonly communities: true };

/**
 * Takes the demo group through the steps that it has not had.
 *
 * The engine's clock stands at each step's date, so that `knownAt` shows what was known then. The group's last
 * commit therefore says how far the story got: an interrupted fill resumes, and a group that anyone has since written
 * to is left alone.
 */
export async function fillDemo(store: Store, steps: readonly Step[]): Promise<void> {
  const last = await lastCommit(store);
  const untold = steps.filter((step): boolean => parseMoment(step.date).at > last);
  if (untold.length === 0) return;

  let clock = last;
  const engine = await Engine.open({ store, ontology: defaultOntology, now: (): number => clock });
  try {
    for (const step of untold) {
      clock = parseMoment(step.date).at;
      if ("says" in step) await engine.addFacts(toEpisode(step));
      else if ("verdict" in step) await rule(step, engine, store.read(DEMO_GROUP));
      else await engine.communities.build({ group: DEMO_GROUP });
    }
  } finally {
    await engine.close();
  }
}

async function lastCommit(store: Store): Promise<number> {
  const order = { by: ["recordedAt"], descending: true } as const;
  const [commits] = await store.read(DEMO_GROUP).find("commits", [{ index: "key", where: {}, order, limit: 1 }]);
  return commits?.[0]?.recordedAt ?? BEGINNING;
}
