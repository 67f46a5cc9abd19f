// People with ten statements each: a career, two homes, a correction, and ties to others. The data for a person depends
// only on their number, so a smaller dataset is the start of a larger one.
import { hash } from "node:crypto";
import type { Source, Statement, Thing } from "./data.ts";

const EACH = 10;
const SYLLABLES = "ba dor fen gu hal ji kor lu mar nes ol pra quin ros sta tev ul vin wen yas zor eth ami cle".split(
  " ",
);
const GIVEN = "Amara Bastian Chiara Dmitri Elif Farid Greta Hiroshi Ingrid Joaquin Kavya Lars Mei Noor Omar".split(" ");
const TRADES = "Shipping Robotics Foods Energy Textiles Software Insurance Mining Media Health".split(" ");
const ROLES = "engineer accountant designer chemist lawyer driver manager analyst nurse buyer editor".split(" ");
const TOPICS = "pricing hiring safety exports patents logistics taxes research marketing security".split(" ");

const text = (name: string, description: string): object => ({
  type: "object",
  properties: { [name]: { type: "string", description } },
});
const relation = (description: string, to: string, more: object = {}): object => ({
  description,
  from: ["Person"],
  to: [to],
  ...more,
});

export const ONTOLOGY = {
  entities: {
    Person: { description: "One human being", schema: text("occupation", "Their trade or profession") },
    Organization: { description: "A company or public body", schema: text("industry", "Its field of activity") },
    Place: { description: "A town", schema: text("country", "The country it lies in") },
  },
  relations: {
    WORKS_AT: relation("Has this main employer", "Organization", {
      cardinality: "onePerSubject",
      schema: text("role", "The title held"),
    }),
    LIVES_IN: relation("Has their main home in", "Place", { cardinality: "onePerSubject" }),
    ADVISES: relation("Advises or mentors", "Person"),
    BUYS_FROM: relation("Is a customer of", "Organization"),
  },
};

/** A different word for each number. */
function word(n: number): string {
  let letters = "";
  for (let rest = n + SYLLABLES.length ** 2; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    letters += SYLLABLES[rest % SYLLABLES.length];
  }
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

const among = (words: readonly string[], n: number): string => words[n % words.length] ?? "";
export const person = (n: number): Thing => ({ type: "Person", name: `${among(GIVEN, n)} ${word(n)}` });
export const firm = (n: number): Thing => ({ type: "Organization", name: `${word(n)}ex ${among(TRADES, n)}` });
export const town = (n: number): Thing => ({ type: "Place", name: `${word(n)}ford` });

function lifeOf(n: number): Statement[] {
  let draws = 0;
  const random = (): number => hash("md5", `${n} ${draws++}`, "buffer").readUInt32BE() / 2 ** 32;
  const below = (count: number): number => Math.floor(random() * count);
  const subject = person(n);
  const taken = new Set([subject.name]);
  // Zipf's law: the first few of each kind become hubs, which go on growing with the data.
  const popular = (thing: (n: number) => Thing, count: number): Thing => {
    const drawn = thing(Math.floor((count + 20) ** random()) - 1);
    if (taken.has(drawn.name)) return popular(thing, count);
    taken.add(drawn.name);
    return drawn;
  };
  const day = (year: number): string => new Date(Date.UTC(year, 0, 1 + below(5 * 365))).toISOString().slice(0, 10);
  const say = (relation: string, words: string, object: Thing, detail: string, validFrom: string): Statement => ({
    subject,
    relation,
    object,
    validFrom,
    sentence: `${subject.name} ${words} ${object.name}${detail}, since ${validFrom.slice(0, 4)}`,
    query: `${subject.name} ${words}${detail}`,
  });
  const job = (from: string): Statement =>
    say("WORKS_AT", "works at", popular(firm, n / 5), ` as ${among(ROLES, below(99))}`, from);
  const home = (from: string): Statement => say("LIVES_IN", "lives in", popular(town, n / 50), "", from);
  const advice = (): Statement =>
    say("ADVISES", "advises", popular(person, n), ` on ${among(TOPICS, below(99))}`, day(2012));
  const custom = (): Statement => say("BUYS_FROM", "buys from", popular(firm, n / 5), "", day(2012));

  const [second, third, moved] = [day(2011), day(2018), day(2016)];
  // The latest job is first given wrongly. For one person in twenty both are stated together, which needs a review.
  const tied = n % 20 === 0;
  return [
    { ...job(day(2004)), endsAt: second },
    { ...job(second), endsAt: third },
    { ...job(third), endsAt: tied ? undefined : third },
    { ...job(third), corrects: !tied },
    { ...home(day(2004)), endsAt: moved },
    home(moved),
    advice(),
    advice(),
    custom(),
    custom(),
  ];
}

let last = { n: -1, life: [] as Statement[] };

export const generated: Source = {
  name: "generated",
  ontology: ONTOLOGY,
  most: Number.POSITIVE_INFINITY,
  at(place: number): Statement {
    const n = Math.floor(place / EACH);
    if (last.n !== n) last = { n, life: lifeOf(n) };
    return last.life[place % EACH] as Statement;
  },
};
