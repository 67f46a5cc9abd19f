import { send } from "./http.ts";
import type { Server } from "./server.ts";

/** Imports a CSV file over HTTP, and returns the milliseconds that it took. */
export async function upload({ url }: Server, group: string, csv: string): Promise<number> {
  const { ms, text } = await send(`${url}/files/import?group=${group}&file=facts.csv`, csv, {
    "content-type": "text/csv",
  });
  const last = text.trim().split("\n").at(-1) ?? "";
  const { errors, rejected } = JSON.parse(last);
  if (errors || rejected > 0) throw new Error(`The import failed: ${last.slice(0, 300)}`);
  return ms;
}
