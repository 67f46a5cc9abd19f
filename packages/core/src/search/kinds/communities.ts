import { type Community, communityById } from "../../communities/read.ts";
import type { CommunityRow } from "../../store/tables/communities.ts";
import { ALWAYS, type Document } from "../shelf/document.ts";
import type { Kind } from "./kind.ts";
import { scan } from "./scan.ts";

export const communities: Kind<Community> = {
  name: "communities",

  async *all(source) {
    for await (const rows of scan(source, "communities", 500)) yield rows.map(documentOf);
  },

  of: async (source, ids) =>
    (await source.find("communities", { index: "key", where: { id: { in: ids } } })).map(documentOf),

  times: () => ({ all: [] }),

  few: async () => undefined,

  read: async (source, view, ids) =>
    (await Promise.all(ids.map((id) => communityById(source, { view, id })))).filter((each) => each !== null),

  text: async (_source, _view, { name, summary }) => `${name}: ${summary}`,
};

function documentOf({ id, name, summary, recordedFrom, recordedTo, validFrom, validTo }: CommunityRow): Document {
  const text = `${name}\n${summary}`.trim();
  const times = { recordedFrom, recordedTo, wordedFrom: validFrom, wordedTo: validTo };
  return { owner: id, text, meaning: text || null, ...times, ...ALWAYS };
}
