// A small way to tell an engine things and to read back what it believes.
import { defineOntology, z } from "@erstwhile/ontology";
import { BEGINNING, Engine, FOREVER, formatMoment } from "../../src/index.ts";
import { freshGroup } from "../stores.ts";

const person = { from: ["Person"] };
export const ontology = defineOntology({
  entities: {
    Person: {
      schema: z.object({ email: z.string(), born: z.string(), occupation: z.string() }),
      keys: ["email"],
      stable: ["born"],
    },
    Thing: {},
  },
  relations: {
    WORKS_AT: {
      ...person,
      to: ["Thing"],
      cardinality: "onePerSubject",
      schema: z.object({ role: z.string(), site: z.string() }),
    },
    MEMBER_OF: { ...person, to: ["Thing"], schema: z.object({ role: z.string(), site: z.string() }) },
    CHAIRS: { ...person, to: ["Thing"], cardinality: "onePerObject" },
    HOLDS: { ...person, to: ["Thing"], cardinality: "oneToOne" },
    MARRIED_TO: { ...person, to: ["Person"], cardinality: "oneToOne", symmetric: true },
    SUPPORTS: { ...person, to: ["Thing"], excludes: ["OPPOSES"] },
    OPPOSES: { ...person, to: ["Thing"] },
    VISITED: { ...person, to: ["Thing"], event: true },
  },
});

/** Reads "Ada WORKS_AT Acme 2020..2024 role=chef". The dates and attributes may be left out. */
export function claim(line) {
  const [subject, relation, object, ...rest] = line.split(" ");
  const [validFrom, validTo] = (rest.find((word) => word.includes("..")) ?? "..").split("..");
  return {
    subject: { type: "Person", name: subject },
    relation,
    object: { type: ontology.relations.get(relation).to[0], name: object },
    validFrom: validFrom || null,
    validTo: validTo || null,
    attributes: Object.fromEntries(rest.filter((word) => word.includes("=")).map((word) => word.split("="))),
  };
}

const date = (at, precision) => (at === BEGINNING || at === FOREVER ? "" : formatMoment(at, precision));

export class Story {
  static async open(store, options = {}) {
    return Object.assign(new Story(), {
      store,
      group: freshGroup(),
      engine: await Engine.open({ store, ontology, ...options }),
    });
  }

  tell(referenceTime, ...lines) {
    return this.add({ referenceTime, facts: lines.map(claim) });
  }

  add(input) {
    return this.engine.addFacts({ group: this.group, ...input });
  }

  /** The rows of a table that were believed at `knownAt`. */
  async rows(table, knownAt = FOREVER - 1) {
    const [rows] = await this.store.read(this.group).find(table, [{ index: "key", where: {} }]);
    return rows.filter((row) => !(row.recordedFrom > knownAt || row.recordedTo <= knownAt));
  }

  async names(knownAt) {
    const rows = await this.rows("entities", knownAt);
    return new Map(rows.filter((row) => row.validTo === FOREVER).map((row) => [row.id, row.name]));
  }

  /** Facts by their lines, in the form that `claim` reads, with `~` before an inferred start and `!` after a dispute. */
  async facts(knownAt) {
    const names = await this.names(knownAt);
    return (await this.rows("facts", knownAt)).map((fact) => {
      const from = `${fact.validFromInferred ? "~" : ""}${date(fact.validFrom, fact.validFromPrecision)}`;
      const attributes = Object.entries(fact.attributes).map((pair) => pair.join("="));
      const words = [names.get(fact.subject), fact.relation, names.get(fact.object)];
      words.push(`${from}..${date(fact.validTo, fact.validToPrecision)}`, ...attributes.sort());
      return { ...fact, line: [...words, ...(fact.disputed ? ["!"] : [])].join(" ") };
    });
  }

  async timeline(knownAt) {
    return (await this.facts(knownAt)).map(({ line }) => line).sort();
  }

  async idOf(start) {
    return (await this.facts()).find(({ line }) => line.startsWith(start)).id;
  }

  /** The current decisions, each with a line such as "RIVAL Acme>Globex APPLIED" that names its sides' objects. */
  async decisions() {
    const [decisions, claims, mentions] = await Promise.all(
      ["decisions", "claims", "mentions"].map((table) => this.rows(table)),
    );
    const objectOf = (id) =>
      mentions.find((mention) => mention.id === claims.find((row) => row.id === id)?.objectMention)?.name;
    return decisions.map((row) => ({
      ...row,
      line: `${row.rule} ${objectOf(row.loserClaim)}>${objectOf(row.winnerClaim)} ${row.status}`,
    }));
  }

  async decision(start = "") {
    return (await this.decisions()).find(({ line }) => line.startsWith(start));
  }

  review({ id }, verdict, more = {}) {
    return this.engine.reviews.review({ group: this.group, id, verdict, ...more });
  }

  undo({ id }, more = {}) {
    return this.engine.reviews.undo({ group: this.group, id, ...more });
  }

  /** All that a fold decides, in words that do not depend on ids. */
  async everything(knownAt) {
    const [names, facts, values, evidence, decisions, claims, mentions] = await Promise.all([
      this.names(knownAt),
      this.facts(knownAt),
      ...["values", "evidence", "decisions", "claims", "mentions"].map((table) => this.rows(table, knownAt)),
    ]);
    const spelling = new Map(mentions.map(({ id, name }) => [id, name]));
    const said = new Map(
      claims.map((row) => {
        const dates = [row.validFrom, row.validFromPrecision, row.validTo, row.validToPrecision, row.stated];
        const words = [spelling.get(row.subjectMention), row.relation, spelling.get(row.objectMention), ...dates];
        return [row.id, `${words.join(" ")} ${JSON.stringify(row.attributes)}`];
      }),
    );
    const lines = new Map([
      ...facts.map(({ id, line, sentence }) => [id, `${line} ${sentence}`]),
      ...values.map((row) => [
        row.id,
        [names.get(row.subject), row.relation, row.value, row.since, row.validFrom, row.validTo].join(" "),
      ]),
    ]);
    const decision = (row) => [
      row.rule,
      row.status,
      row.flags,
      row.at,
      said.get(row.loserClaim),
      said.get(row.winnerClaim),
      lines.get(row.winnerFact)?.split("..")[0],
    ];
    return {
      facts: [...lines.values()].sort(),
      evidence: evidence.map((row) => `${lines.get(row.fact)} <- ${said.get(row.claim)}`).sort(),
      decisions: decisions.map((row) => decision(row).join(" | ")).sort(),
    };
  }
}
