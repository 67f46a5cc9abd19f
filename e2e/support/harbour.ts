// A fictional harbour, under an ontology that the console has never seen.
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import type { Product } from "./product.ts";
import { test as base } from "./test.ts";

interface Named {
  readonly type: string;
  readonly name: string;
  readonly key?: string;
}

export const sailor = (name: string, more: object = {}): Named => ({ type: "Sailor", name, ...more });
export const vessel = (name: string): Named => ({ type: "Vessel", name });
export const port = (name: string): Named => ({ type: "Port", name });

export function fact(subject: Named, relation: string, object: Named, more: object = {}): object {
  return { subject, relation, object, ...more };
}

export class Harbour {
  readonly group = `harbour-${randomUUID().slice(0, 8)}`;
  readonly #product: Product;

  constructor(product: Product) {
    this.#product = product;
  }

  /** Returns the view of `centre`, and when the facts were recorded. */
  async tell(
    centre: Named,
    facts: readonly object[],
    referenceTime = "2024-06-01T09:00:00Z",
  ): Promise<{ view: { group: string; entity: string }; recordedAt: string }> {
    const { addFacts } = await this.#product.ask<{ addFacts: { recordedAt: string; entities: [{ id: string }] } }>(
      "mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt entities { id } } }",
      { input: { group: this.group, referenceTime, entities: [centre], facts } },
    );
    return { view: { group: this.group, entity: addFacts.entities[0].id }, recordedAt: addFacts.recordedAt };
  }
}

/** Each test gets a group of its own. */
export const test = base.extend<{ harbour: Harbour }>({
  ontology: [fileURLToPath(new URL("harbour.json", import.meta.url)), { scope: "worker" }],
  harbour: ({ product }, use) => use(new Harbour(product)),
});

export const ilse = sailor("Ilse Varga", { attributes: { rank: "Bosun" } });

export const career = [
  fact(ilse, "SERVES_ON", vessel("Petrel"), {
    validFrom: "2015",
    sentence: "Ilse signed on to the Petrel in 2015.",
    attributes: { watch: "Middle" },
  }),
  fact(ilse, "SERVES_ON", vessel("Skua"), { validFrom: "2019-03" }),
  fact(ilse, "SERVES_ON", vessel("Fulmar"), { validFrom: "2022-07-04" }),
  fact(ilse, "LODGES_IN", port("Ostrey"), { validFrom: "2016" }),
];
