import { z } from "zod";
import { badInput, quoted } from "../errors.ts";
import { digest } from "../ids.ts";
import type { Position } from "./list.ts";
import type { Snapshot } from "./view.ts";

const CONTENTS = z.tuple([
  z.int(),
  z.boolean(),
  z.int(),
  z.int().nonnegative(),
  z.array(z.union([z.string(), z.number(), z.boolean()])),
]);

/** `list` names the group, the list and its arguments. The checksum ties the cursor to them; it is not a secret. */
export function writeCursor(list: string, { asOf, asOfGiven, knownAt }: Snapshot, { part, key }: Position): string {
  const contents = Buffer.from(JSON.stringify([asOf, asOfGiven, knownAt, part, key])).toString("base64url");
  return `${contents}.${digest(list + contents)}`;
}

export function readCursor(list: string, cursor: string): { snapshot: Snapshot; position: Position } {
  const [contents = ""] = cursor.split(".", 1);
  const parsed = cursor === `${contents}.${digest(list + contents)}` ? parse(contents) : undefined;
  if (!parsed) {
    throw badInput(
      `${quoted(cursor)} is not a cursor of this list. Use one from an earlier page with the same group, filters and order.`,
    );
  }
  const [asOf, asOfGiven, knownAt, part, key] = parsed;
  return { snapshot: { asOf, asOfGiven, knownAt }, position: { part, key } };
}

function parse(contents: string): z.infer<typeof CONTENTS> | undefined {
  try {
    return CONTENTS.parse(JSON.parse(Buffer.from(contents, "base64url").toString()));
  } catch {
    return undefined;
  }
}
