// A reviewer's group, under the default ontology, on a server whose model answers from a script.
import { randomUUID } from "node:crypto";
import { answer, type ScriptedModel, startScriptedModel } from "../../packages/core/test/scripted-model.ts";
import type { Product } from "./product.ts";
import { test as base } from "./test.ts";

export interface Decided {
  readonly id: string;
  readonly status: string;
  readonly review: { readonly verdict: string; readonly note: string | null } | null;
}

export const person = (name: string, attributes?: object): object => ({ type: "Person", name, attributes });

export function works(subject: object, firm: string, validFrom: string, more: object = {}): object {
  return { subject, relation: "WORKS_AT", object: { type: "Organization", name: firm }, validFrom, ...more };
}

export class Desk {
  readonly group = `desk-${randomUUID().slice(0, 8)}`;
  readonly #product: Pick<Product, "ask">;

  constructor(product: Pick<Product, "ask">) {
    this.#product = product;
  }

  /** The one field of an operation in which `$G` stands for the argument that names the group. */
  async ask<Value>(operation: string, variables?: Record<string, unknown>): Promise<Value> {
    const text = operation.replaceAll("$G", `group: "${this.group}"`);
    return Object.values(await this.#product.ask<Record<string, Value>>(text, variables))[0] as Value;
  }

  async tell(input: object): Promise<void> {
    await this.ask("mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }", {
      input: { group: this.group, ...input },
    });
  }

  /** Each full name, and then its initial and surname, which is too little to merge on. */
  async doubt(names: readonly string[], sourceDescription: string): Promise<void> {
    const staff = (spelt: readonly string[]): object[] => spelt.map((name) => works(person(name), "Acme", "2015"));
    await this.tell({ facts: staff(names) });
    await this.tell({ sourceDescription, facts: staff(names.map((name) => name.replace(/(?<=^.)\S+/, "."))) });
  }

  /** A stated end that a later start overrides, which is flagged for review. */
  async override(name: string): Promise<void> {
    const [contract, news] = [`${name} is with Skua until 2023.`, `${name} joined Petrel in 2020.`];
    const old = works(person(name), "Skua", "2015", { validTo: "2023", quote: contract });
    await this.tell({ referenceTime: "2019-05-02", sourceDescription: "Contracts", content: contract, facts: [old] });
    const next = works(person(name), "Petrel", "2020", { quote: news });
    await this.tell({ referenceTime: "2024-02-01", sourceDescription: "Newsletter", content: news, facts: [next] });
  }

  async decisions(list: "decisions" | "reviewQueue", where = "{}"): Promise<Decided[]> {
    const fields = "nodes { id status review { verdict note } }";
    return (await this.ask<{ nodes: Decided[] }>(`{ ${list}($G, where: ${where}) { ${fields} } }`)).nodes;
  }

  async count(list: "entities" | "facts" | "episodes" | "reviewQueue"): Promise<number> {
    return (await this.ask<{ totalCount: number }>(`{ ${list}($G) { totalCount } }`)).totalCount;
  }
}

export const test = base.extend<{ desk: Desk }, { model: ScriptedModel }>({
  model: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const model = await startScriptedModel(() => answer());
      await use(model);
      await model.close();
    },
    { scope: "worker" },
  ],
  environment: [
    ({ model }, use) => use({ OPENAI_BASE_URL: model.baseUrl, OPENAI_API_KEY: "none", ERSTWHILE_MODEL: "scripted" }),
    { scope: "worker" },
  ],
  desk: ({ product }, use) => use(new Desk(product)),
});
