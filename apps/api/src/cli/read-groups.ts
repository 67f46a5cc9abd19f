// What the commands that only read have in common.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { BEGINNING, badInput, type Clocks, quoted, UNRESTRICTED, type View } from "@erstwhile/core";
import { everyView, type Session, viewsOf } from "../graphiti/session.ts";
import { type GroupFlags, withEngine } from "./group-engine.ts";

export interface ReadFlags extends Omit<GroupFlags, "group"> {
  readonly group?: readonly string[];
  readonly json?: boolean;
}

/** A mistyped folder or group is refused, since an empty answer would hide the mistake. */
export async function readGroups(
  { group: named, ...flags }: ReadFlags & Clocks,
  settings: Parameters<typeof withEngine>[2],
  work: (session: Session, views: readonly View[]) => Promise<void>,
): Promise<void> {
  if (flags.store === "sqlite" && !existsSync(flags.data)) {
    throw badInput(`There is no data folder at ${resolve(flags.data)}. Name one with --data.`);
  }
  const clocks = { asOf: flags.asOf, knownAt: flags.knownAt };
  await withEngine(
    { ...flags, group: named?.[0] },
    async (engine) => {
      const session = { engine, principal: UNRESTRICTED };
      if (!named) return work(session, await everyView(session, "Name some with --group.", clocks));
      const views = await viewsOf(session, named);
      const unknown = views.find(({ knownAt }) => knownAt === BEGINNING);
      if (unknown) throw badInput(`There is no group ${quoted(unknown.group)}. \`erstwhile status\` lists them.`);
      return work(
        session,
        views.map((view) => view.at(clocks)),
      );
    },
    settings,
  );
}

/** Stored text stays on its line, and cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ");
}
