import { BEGINNING, Engine, parseMoment, type Store } from "@erstwhile/core";
import { defaultOntology } from "@erstwhile/ontology";
import { DEMO_GROUP, type Scene, toEpisode } from "./scene.ts";

/**
 * Tells the demo group the scenes that it has not heard.
 *
 * The engine's clock stands at each scene's date, so that `knownAt` shows what was known then. The group's last
 * commit therefore says how far the story got: an interrupted fill resumes, and a group that anyone has since written
 * to is left alone.
 */
export async function fillDemo(store: Store, scenes: readonly Scene[]): Promise<void> {
  const last = await lastCommit(store);
  const untold = scenes.filter((scene): boolean => parseMoment(scene.date).at > last);
  if (untold.length === 0) return;

  let clock = last;
  const engine = await Engine.open({ store, ontology: defaultOntology, now: (): number => clock });
  try {
    for (const scene of untold) {
      clock = parseMoment(scene.date).at;
      await engine.addFacts(toEpisode(scene));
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
