import type { Attributes, Json } from "@erstwhile/ontology";
import { describeAttributes, sentenceOf } from "../graph/sentence.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import type { ClaimRow, EpisodeRow, MentionRow } from "../store/rows.ts";

/** A name may stand inside a longer word, but not of a script that puts spaces between its words. */
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;

/** Takes one entity out of the text of episodes that stay. */
export class Redaction {
  /** Any of its spellings or keys, in full. */
  readonly #whole: RegExp;
  /** Also any word of a spelling. */
  readonly #part: RegExp;

  constructor(mentions: readonly MentionRow[]) {
    const names = [...new Set(mentions.map(({ name }) => name))].map(normaliseName);
    const whole = [...names, ...mentions.flatMap(({ key }) => (key === null ? [] : normaliseName(key)))];
    this.#whole = anyOf(whole);
    this.#part = anyOf([...whole, ...names.flatMap((name) => name.split(" ")).filter((word) => word.length > 1)]);
  }

  isNamedIn(value: Json): boolean {
    return holds(value, this.#whole);
  }

  attributes(attributes: Attributes): Attributes {
    const kept = Object.entries(attributes).filter(
      ([name, value]) => name === NAME_ATTRIBUTE || !this.isNamedIn(value),
    );
    return Object.fromEntries(kept);
  }

  /** Its wording goes if it names the entity, or shares words with the wording of a claim that is `erased`. */
  claim(claim: ClaimRow, erased: readonly ClaimRow[]): ClaimRow {
    const shares = (text: string): boolean =>
      erased.some(({ quote, sentence }) =>
        [quote, sentence].some((its) => its && (its.includes(text) || text.includes(its))),
      );
    const safe = (text: string | null): string | null => (text !== null && shares(text) ? null : this.#text(text));
    const attributes = claim.objectMention === null ? claim.attributes : this.attributes(claim.attributes);
    return { ...claim, attributes, sentence: safe(claim.sentence), quote: safe(claim.quote) };
  }

  /** Text can speak of someone without naming them, so none is kept but what the remaining claims rest on. */
  episode(episode: EpisodeRow, claims: readonly ClaimRow[], nameOf: (mention: string) => string): EpisodeRow {
    const lineOf = (claim: ClaimRow): string => {
      const { subjectMention, objectMention, relation, attributes } = claim;
      if (claim.quote !== null) return claim.quote;
      if (objectMention !== null) return sentenceOf(claim, nameOf(subjectMention), nameOf(objectMention));
      if (relation === NAME_ATTRIBUTE) return nameOf(subjectMention);
      return `${nameOf(subjectMention)} (${describeAttributes({ [relation]: attributes.value ?? null })})`;
    };
    const metadata = Object.entries(episode.metadata).filter(([name, value]) => !holds([name, value], this.#part));
    return {
      ...episode,
      content: [...new Set(claims.map(lineOf)), "[The rest was erased.]"].join("\n"),
      key: this.#text(episode.key),
      // It is a digest of the old text. Without it, sending that text again under the same key is a conflict.
      fingerprint: "",
      name: this.#text(episode.name),
      sourceDescription: this.#text(episode.sourceDescription),
      speaker: this.#text(episode.speaker),
      role: this.#text(episode.role),
      thread: this.#text(episode.thread),
      instructions: this.#text(episode.instructions),
      metadata: Object.fromEntries(metadata),
      // A worker that is reading the old text loses its lease, and with it what it read.
      status: episode.retractedAt === null ? "DONE" : "RETRACTED",
      error: null,
      dueAt: null,
      lease: null,
    };
  }

  #text(text: string | null): string | null {
    return holds(text, this.#part) ? null : text;
  }
}

function anyOf(texts: readonly string[]): RegExp {
  const escaped = [...new Set(texts)].map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(?<!${SPACED})(?:${escaped.join("|")})s?(?!${SPACED})`, "u");
}

/** `normaliseName` joins across a full stop, so an address such as "dara.okafor@…" is also tried in pieces. */
function holds(value: Json, pattern: RegExp): boolean {
  if (typeof value === "string")
    return [value, value.replaceAll(".", " ")].some((text) => pattern.test(normaliseName(text)));
  return typeof value === "object" && value !== null && Object.values(value).some((item) => holds(item, pattern));
}
