import { present } from "../collections.ts";
import * as entities from "./entities.ts";
import * as facts from "./facts.ts";
import type { ById } from "./requests.ts";
import { describeAttributes, sentenceOf, withFullStop } from "./sentence.ts";
import type { Source } from "./source.ts";
import { attributes } from "./values.ts";

const MAX_FACTS = 8;

export async function summary(source: Source, { view, id }: ById): Promise<string | null> {
  const entity = await entities.byId(source, { view, id });
  if (!entity) return null;
  const [values, { nodes }] = await Promise.all([
    attributes(source, { view, entity }),
    facts.page(source, { view, where: { entity: id }, first: MAX_FACTS }),
  ]);
  const nameOf = async (end: string): Promise<string> =>
    end === id ? entity.name : present(await entities.byId(source, { view, id: end })).name;
  const sentences = await Promise.all(
    nodes.map(
      async (fact) =>
        fact.sentence ?? sentenceOf(fact, ...(await Promise.all([nameOf(fact.subject), nameOf(fact.object)]))),
    ),
  );
  const details = describeAttributes(values);
  if (details) sentences.unshift(`${entity.name} (${details})`);
  return [...new Set(sentences.map(withFullStop))].join(" ") || null;
}
