import * as entities from "../graph/entities.ts";
import * as facts from "../graph/facts.ts";
import { sentenceOf, withFullStop } from "../graph/sentence.ts";
import type { Source } from "../graph/source.ts";
import { validityOf } from "../graph/valid-time.ts";
import type { View } from "../graph/view.ts";
import { digest } from "../ids.ts";

export const LEADERS = 8;
const IN_NAME = 3;

export interface Description {
  readonly name: string;
  readonly summary: string;
  readonly members: readonly string[];
  readonly sentences: readonly string[];
  /** A digest of `members` and `sentences`. */
  readonly basis: string;
}

/** Words a community from those of its leading members that exist at the view, and those of its facts that hold. */
export async function describe(
  source: Source,
  view: View,
  leaders: readonly string[],
  factIds: readonly string[],
): Promise<Description> {
  const nameOf = async (id: string): Promise<string | undefined> => (await entities.byId(source, { view, id }))?.name;
  const sentenceFor = async (id: string): Promise<string | undefined> => {
    const fact = await facts.byId(source, { view, id });
    if (!fact || validityOf(fact, view) !== "VALID") return undefined;
    if (fact.sentence !== null) return withFullStop(fact.sentence);
    const [subject, object] = await Promise.all([nameOf(fact.subject), nameOf(fact.object)]);
    return subject && object && withFullStop(sentenceOf(fact, subject, object));
  };
  const [names, said] = await Promise.all([Promise.all(leaders.map(nameOf)), Promise.all(factIds.map(sentenceFor))]);
  const members = names.filter((name) => name !== undefined);
  const sentences = [...new Set(said.filter((sentence) => sentence !== undefined))];
  return {
    name: members.slice(0, IN_NAME).join(", "),
    summary: [withFullStop(`Includes ${members.join(", ")}`), ...sentences].join(" "),
    members,
    sentences,
    basis: digest([members, sentences]),
  };
}
