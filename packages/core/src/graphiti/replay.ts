// Makes one commit of the steps that share a millisecond.
import { type Attributes, relationTypeOf, storedTypeOf } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { idUnder } from "../ids.ts";
import { LONGEST } from "../ingest/text.ts";
import type { ToldEntity, ToldFact } from "../ingest/told.ts";
import { lineOf, lineOfEntity } from "../ingest/typed-facts.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { recordMore } from "../ledger/record.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, EpisodeRow } from "../store/rows.ts";
import { claimsOf, datesAt, toldEntity } from "./claims.ts";
import { storeEpisode, storeOwnEpisode, storeSummary } from "./episodes.ts";
import { fitText, type Sorted, sortAttributes } from "./fit.ts";
import type { Edge, Entity, Episode } from "./items.ts";
import type { Page } from "./page.ts";
import type { Plan, Step } from "./plan.ts";
import type { Findings } from "./report.ts";
import { keepIntervals, liftVerdicts } from "./rivals.ts";

/** What one episode says in this commit. */
class Saying {
  readonly entities: ToldEntity[] = [];
  readonly facts: (ToldFact & { readonly uuid: string })[] = [];
  /** The text of an episode of the migration's own. */
  readonly lines: string[] = [];
}

export class Replay {
  readonly #workshop: Workshop;
  readonly #page: Page;
  readonly #plan: Plan;
  readonly #findings: Findings;
  /** By the episode's id. */
  readonly #sayings = new Map<string, readonly [EpisodeRow, Saying]>();
  readonly #own = new Saying();
  readonly #rows = new Map<Episode, EpisodeRow>();
  readonly #replaced: ClaimRow[] = [];

  constructor(workshop: Workshop, page: Page, plan: Plan, findings: Findings) {
    this.#workshop = workshop;
    this.#page = page;
    this.#plan = plan;
    this.#findings = findings;
  }

  async run(steps: readonly Step[]): Promise<void> {
    const workshop = this.#workshop;
    const { draft } = workshop;
    for (const step of steps) await this.#take(step);
    const { lines } = this.#own;
    const own = lines.length > 0 && storeOwnEpisode("From Graphiti", lines, draft.recordedAt, draft);
    for (const [episode, saying] of [...(own ? [[own, this.#own] as const] : []), ...this.#sayings.values()]) {
      const first = await recordMore(episode, saying, workshop);
      for (const [index, { uuid }] of saying.facts.entries())
        draft.insert("graphitiClaims", { uuid, claim: idUnder(episode.id, first + index), episode: episode.id });
    }
    await this.#retract();
    await keepIntervals(workshop);
  }

  async #take(step: Step): Promise<void> {
    const { draft } = this.#workshop;
    switch (step.kind) {
      case "episode": {
        const properties = present(this.#page.episodes.get(step.episode.uuid));
        this.#rows.set(step.episode, storeEpisode(step.episode, properties, draft, this.#findings));
        return;
      }
      case "mention": {
        const told = toldEntity(step.entity, step.first ? this.#attributesOf(step.entity).kept : {});
        const saying = await this.#sayingIn(step.episode);
        saying.entities.push(told);
        saying.lines.push(lineOfEntity(told));
        return;
      }
      case "claim":
        return this.#claim(step.edge, step.at, await this.#sayingIn(step.episode), step.first);
      case "change":
        return this.#change(step.edge, step.at);
      case "notes":
        return this.#notes(step.entity);
      case "saga":
        return storeSummary(step.saga, draft);
    }
  }

  #claim(edge: Edge, at: number, saying: Saying, first: boolean): void {
    const { uuid } = edge;
    const relation = present(relationTypeOf(this.#workshop.ontology, edge.relation));
    const { fact, ...properties } = present(this.#page.edges.get(uuid));
    const { kept, refused } = sortAttributes(properties, relation.attributes);
    const text = fitText(String(fact ?? ""), LONGEST.sentence, uuid, first ? this.#findings : undefined);
    const wording = { sentence: text.trim() === "" ? null : text, attributes: kept };
    const claims = claimsOf(edge, datesAt(edge, at, relation.event), wording, this.#plan.siblings.get(edge) ?? []);
    const said = present(claims[0]);
    const quote = saying === this.#own ? lineOf(said) : null;
    saying.facts.push(...claims.map((claim) => ({ ...claim, quote, uuid })));
    saying.lines.push(lineOf(said));
    if (!first || Object.keys(refused).length === 0) return;
    this.#findings.changed(`Attributes that ${relation.name} does not admit, kept as text in an episode`, uuid);
    this.#own.entities.push(said.subject, said.object);
    this.#own.lines.push(`${lineOf(said)} ${JSON.stringify(refused)}`);
  }

  /** The episodes that claimed it open now claim it closed, which is how Graphiti has it. */
  async #change(edge: Edge, at: number): Promise<void> {
    const { draft } = this.#workshop;
    const rows = await draft.find("graphitiClaims", { index: "key", where: { uuid: edge.uuid } });
    const [claims, episodes] = await Promise.all([
      draft.find("claims", { index: "key", where: { id: { in: rows.map(({ claim }) => claim) } } }),
      draft.find("episodes", { index: "key", where: { id: { in: [...new Set(rows.map((row) => row.episode))] } } }),
    ]);
    this.#replaced.push(...claims);
    if (edge.end !== null) for (const episode of episodes) this.#claim(edge, at, this.#sayingOf(episode), false);
  }

  /** After the new claims have gone in, so that each fact keeps its id. */
  async #retract(): Promise<void> {
    if (this.#replaced.length === 0) return;
    const workshop = this.#workshop;
    const { draft } = workshop;
    const ids = this.#replaced.map(({ id }) => id);
    await draft.flush();
    await liftVerdicts(ids, workshop);
    const claims = await draft.find("claims", { index: "key", where: { id: { in: ids } } });
    await refold({ removed: claims.filter(({ statement }) => statement !== null) }, workshop);
    for (const claim of claims) draft.update("claims", { ...claim, retractedAt: draft.recordedAt, statement: null });
  }

  /** All that Graphiti has on an entity and that has no other place here. */
  #notes(entity: Entity): void {
    const { uuid, name, type, labels, episodes } = entity;
    const { refused } = this.#attributesOf(entity);
    const parts = [
      ["Summaries that say more than their facts", present(this.#page.summaries.get(uuid))],
      [`Attributes that an entity's type does not admit`, Object.keys(refused).length > 0 && JSON.stringify(refused)],
      ["Labels besides an entity's type", labels.length > 1 && `Labels: ${labels.join(", ")}`],
    ] as const;
    const lines: string[] = [];
    for (const [what, text] of parts) {
      if (!text) continue;
      this.#findings.changed(`${what}, kept as text in an episode`, uuid);
      lines.push(text);
    }
    if (lines.length === 0) return;
    const stated = episodes.at(-1)?.stated ?? entity.at;
    const episode = storeOwnEpisode("Graphiti's notes", [`${name} (${type})`, ...lines], stated, this.#workshop.draft);
    this.#sayingOf(episode).entities.push(toldEntity(entity));
  }

  #attributesOf({ uuid, type }: Entity): Sorted {
    const properties: Attributes = present(this.#page.entities.get(uuid));
    return sortAttributes(properties, storedTypeOf(this.#workshop.ontology, type).attributes);
  }

  async #sayingIn(episode: Episode | null): Promise<Saying> {
    if (!episode) return this.#own;
    const query = { index: "byKey", where: { key: episode.uuid } } as const;
    const row = this.#rows.get(episode) ?? present((await this.#workshop.draft.find("episodes", query))[0]);
    this.#rows.set(episode, row);
    return this.#sayingOf(row);
  }

  #sayingOf(episode: EpisodeRow): Saying {
    const entry = this.#sayings.get(episode.id) ?? ([episode, new Saying()] as const);
    this.#sayings.set(episode.id, entry);
    return entry[1];
  }
}
