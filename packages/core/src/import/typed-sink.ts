// Facts and entities. A batch is one episode, with a mark for each of its rows.
import { present } from "../collections.ts";
import { digest } from "../ids.ts";
import { checkDetails } from "../ingest/details.ts";
import { checkEntity, checkFact, type ToldEntity, type ToldFact } from "../ingest/told.ts";
import { lineOf, lineOfEntity } from "../ingest/typed-facts.ts";
import { addEpisodeRow } from "../ledger/episodes.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { record } from "../ledger/record.ts";
import type { Parts } from "../parts.ts";
import type { Query } from "../store/query.ts";
import type { ImportMarkRow, ImportRow } from "../store/tables/imports.ts";
import type { Edition, Subject } from "./edition.ts";
import type { Item, Sink } from "./sink.ts";

type Said = ToldFact | ToldEntity;
type Items = readonly Item<Said>[];

export function typedSink({ group, kind, dryRun }: Subject, { ontology, store, ledger }: Parts): Sink<Said> {
  const reader = store.read(group);
  const marksIn = async (earlier: ImportRow | undefined, items: Items): Promise<ImportMarkRow[]> =>
    earlier ? present((await reader.find("importMarks", [marksOf(earlier, items)]))[0]) : [];

  return {
    checker: () => (row) => {
      if (kind === "facts") {
        const said = checkFact(row.fact(), ontology);
        return { said, identity: digest(said) };
      }
      const said = checkEntity(row.entity(), ontology);
      return { said, identity: digest({ ...said, attributesFrom: said.attributesFrom?.at }) };
    },

    // A file that has lost or changed a row which was stored is a new edition, and says everything anew.
    compare: (earlier) => {
      const seen = new Uint8Array(Math.ceil(earlier.marked / 8));
      let matched = 0;
      return {
        see: async (items) => {
          for (const { position } of await marksIn(earlier, items)) {
            const [byte, bit] = [position >>> 3, 1 << (position & 7)];
            if (!((seen[byte] ?? 0) & bit)) matched++;
            seen[byte] = (seen[byte] ?? 0) | bit;
          }
        },
        continues: async () => {
          const marks = { import: earlier.id, position: { lt: earlier.marked } };
          const [held = 0] = await reader.count("importMarks", [{ index: "key", where: marks }]);
          return matched >= held && (held > 0 || !earlier.complete);
        },
      };
    },

    add: async (items, edition) => {
      const likely = unmarked(items, await marksIn(edition.row, items));
      if (dryRun || likely.length === 0) return { added: likely.length, rejects: [] };
      const begun = await edition.begin();
      return ledger.write(group, async (workshop) => {
        // Looked up again under the group's lock, since another run of the file may be going on.
        const fresh = unmarked(likely, await workshop.draft.find("importMarks", marksOf(begun, likely)));
        const result = { added: fresh.length, rejects: [] };
        if (fresh.length === 0) return { result };
        return { result, commit: { kind: "ADD_FACTS", about: await write(fresh, edition, workshop) } };
      });
    },
  };
}

function marksOf({ id }: ImportRow, items: Items): Query<"importMarks"> {
  return { index: "key", where: { import: id, digest: { in: items.map(({ identity }) => identity) } } };
}

function unmarked(items: Items, marks: readonly ImportMarkRow[]): Items {
  const known = new Set(marks.map((mark) => mark.digest));
  return items.filter(({ identity }) => !known.has(identity) && known.add(identity));
}

async function write(items: Items, edition: Edition, workshop: Workshop): Promise<string> {
  const { draft } = workshop;
  const stored = await edition.stored(draft);
  const entities: ToldEntity[] = [];
  const facts: ToldFact[] = [];
  for (const { said } of items) {
    if ("relation" in said) facts.push({ ...said, quote: lineOf(said) });
    else entities.push(said);
  }

  const { file } = edition.subject;
  const [line, lastLine] = [present(items[0]).row.line, present(items.at(-1)).row.line];
  const details = checkDetails({
    name: `${file}, ${line === lastLine ? `line ${line}` : `lines ${line}–${lastLine}`}`,
    sourceDescription: edition.sourceDescription,
    metadata: { import: stored.id, file, line, lastLine },
  });
  const content = [...entities.map(lineOfEntity), ...facts.map(({ quote }) => quote)].join("\n");
  const envelope = { key: null, fingerprint: "", referenceTime: edition.stated, details };
  const episode = addEpisodeRow(envelope, { source: "FACTS", content, status: "DONE" }, draft);
  await record(episode, { entities, facts }, workshop);

  let position = stored.marked;
  for (const { identity } of items)
    draft.insert("importMarks", { import: stored.id, digest: identity, position: position++, episode: episode.id });
  draft.update("imports", { ...stored, marked: position });
  return episode.id;
}
