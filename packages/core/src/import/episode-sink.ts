// Episodes. Each has a key, so that a log which has grown is not read by the model twice.
import { quoted } from "../errors.ts";
import { digest } from "../ids.ts";
import type { AddEpisodeInput } from "../ingest/inputs.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import { envelopeOf } from "../ledger/episodes.ts";
import type { Parts } from "../parts.ts";
import { zonedText } from "./dates.ts";
import type { Subject } from "./edition.ts";
import type { RowReader } from "./row-reader.ts";
import type { Item, Reject, Sink } from "./sink.ts";

/** Stands for the import's id while the metadata is measured. */
const ROOM = " ".repeat(20);
const MOST_AT_ONE_TIME = 10_000;

type Said = ReturnType<RowReader["episode"]>;
export type AddEpisodes = (input: { group: string; episodes: Omit<AddEpisodeInput, "group">[] }) => Promise<unknown>;

export function episodeSink(
  { group, name, file, dryRun }: Subject,
  parts: Parts,
  addEpisodes: AddEpisodes,
): Sink<Said> {
  const metadataOf = (said: Said, id: string, line: number): object => ({ file, line, ...said.metadata, import: id });
  return {
    checker: () => {
      // "Yes" may be said twice. Within one time the repeats are counted, and with no time a row's place tells it apart.
      let time: number | undefined;
      const repeats = new Map<string, number>();
      return (row, position) => {
        const read = row.episode();
        const spoken = Boolean(read.speaker ?? read.role);
        const said: Said = {
          ...read,
          source: spoken ? "MESSAGE" : "TEXT",
          thread: read.thread ?? (spoken ? name : null),
        };
        checkText(said.content, "content", LONGEST.content);
        const at = envelopeOf({ ...said, metadata: metadataOf(said, ROOM, 2 ** 53) }, null).referenceTime?.at;
        const words = digest([name, read.thread, said.speaker, said.role, said.content, at]);
        if (at !== time || repeats.size > MOST_AT_ONE_TIME) repeats.clear();
        time = at;
        const repeat = at === undefined && spoken ? position : (repeats.get(words) ?? 0);
        repeats.set(words, repeat + 1);
        return { said, identity: said.key ?? `import:${words}:${repeat}` };
      };
    },

    compare: (earlier) => ({ see: async () => {}, continues: async () => !earlier.complete }),

    add: async (items, edition) => {
      const where = { key: { in: items.map(({ identity }) => identity) } };
      const [stored = []] = await parts.store.read(group).find("episodes", [{ index: "byKey", where }]);
      const contents = new Map(stored.map(({ key, content }) => [key, content]));
      const fresh: Item<Said>[] = [];
      const rejects: Reject[] = [];
      for (const item of items) {
        const { identity, said, row } = item;
        const earlier = contents.get(identity);
        if (earlier === undefined) fresh.push(item);
        else if (said.key && earlier !== said.content)
          rejects.push({ row, reason: `The key ${quoted(identity)} belongs to an episode with other content.` });
        contents.set(identity, earlier ?? said.content);
      }
      if (fresh.length > 0 && !dryRun) {
        const { id } = await edition.begin();
        const episodes = fresh.map(({ said, identity, row }) => ({
          ...said,
          key: identity,
          referenceTime: said.referenceTime ?? zonedText(edition.stated),
          sourceDescription: edition.sourceDescription,
          metadata: metadataOf(said, id, row.line),
        }));
        await addEpisodes({ group, episodes });
      }
      return { added: fresh.length, rejects };
    },
  };
}
