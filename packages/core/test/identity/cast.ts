// A story whose entities can be merged and split by their names.
import { FOREVER } from "../../src/index.ts";
import { Story } from "../ledger/story.ts";

export const person = (name, more = {}) => ({ type: "Person", name, ...more });

export class Cast extends Story {
  static async open(store, options) {
    return Object.assign(new Cast(), await Story.open(store, options));
  }

  /** The id that the first mention of this name made. */
  async id(name) {
    return (await this.rows("mentions")).find((mention) => mention.name === name)?.origin;
  }

  async merge(...names) {
    const ids = await Promise.all(names.map((name) => this.id(name)));
    return (await this.engine.identity.merge({ group: this.group, ids })).decision;
  }

  undo(id) {
    return this.engine.reviews.undo({ group: this.group, id });
  }

  judge(id, verdict) {
    return this.engine.reviews.review({ group: this.group, id, verdict });
  }

  retract({ episode }) {
    return this.engine.retractEpisode({ group: this.group, id: episode.id });
  }

  async merges() {
    return (await this.rows("decisions")).filter(({ kind }) => kind === "MERGE");
  }

  /** Each entity is called by all of its spellings, so that which id survived makes no difference. */
  async names(knownAt) {
    const names = new Map();
    for (const { entity, name } of await this.rows("aliases", knownAt))
      names.set(entity, [...(names.get(entity) ?? []), name].sort());
    return new Map([...names].map(([id, all]) => [id, all.join("/")]));
  }

  async cast(knownAt) {
    const names = await this.names(knownAt);
    const rows = await this.rows("entities", knownAt);
    return rows.flatMap(({ id, validTo }) => (validTo === FOREVER ? names.get(id) : [])).sort();
  }

  async shown(id, clocks = {}) {
    const view = await this.engine.graph.view({ group: this.group, ...clocks });
    return (await this.engine.graph.entitiesById([{ view, id }]))[0];
  }
}
