import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { authorize, badInput, ErstwhileError, exportGraph, type ImportReport, type NeedsOption } from "@erstwhile/core";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";

const UPLOAD_LIMIT_MIB = 256;

const importQuery = z.strictObject({
  group: z.string().default("default"),
  file: z.string(),
  options: z.string().default("{}"),
});

export async function fileRoutes(app: FastifyInstance): Promise<void> {
  // The body is the file, whatever it is said to be, and is read by the route.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done): void => done(null));

  app.get("/files/export", async (request, reply) => {
    const { fileName, mediaType, text } = await exportGraph(request.caller.engine, { ...(request.query as object) });
    return reply
      .type(`${mediaType}; charset=utf-8`)
      .headers({ "content-disposition": `attachment; filename="${fileName}"`, "cache-control": "no-store" })
      .send(Readable.from(text, { highWaterMark: 1 }));
  });

  app.post("/files/import", async (request, reply) => {
    const { group, file, options } = queryOf(request);
    authorize(request.caller.principal, "writer", [group]);
    const folder = await mkdtemp(join(tmpdir(), "erstwhile-upload-"));
    const discard = (): Promise<void> => rm(folder, { recursive: true, force: true });
    try {
      const path = join(folder, "upload");
      await pipeline(limited(request), createWriteStream(path));
      const run = request.caller.engine.imports.run({ group, path, file, options });
      // The status waits for the first report, by which time the whole file has been checked.
      const lines = Readable.from(linesOf((await run.next()).value, run, request), { highWaterMark: 1 });
      lines.once("close", () => discard().catch((error) => request.log.error(error)));
      return reply.type("application/x-ndjson").send(lines);
    } catch (error) {
      await discard();
      if (error instanceof ErstwhileError && "option" in error)
        return reply.code(400).send(answerOf(error as NeedsOption));
      throw error;
    }
  });
}

function queryOf({ query }: FastifyRequest): { group: string; file: string; options: unknown } {
  try {
    const { options, ...names } = importQuery.parse(query);
    return { ...names, options: JSON.parse(options) };
  } catch {
    throw badInput("The query takes file (the file's name), and optionally group and options (a JSON object).");
  }
}

/** A refused upload is read to its end and dropped, since closing the connection would lose the answer. */
async function* limited({ raw, headers }: FastifyRequest): AsyncGenerator<Buffer> {
  const check = (bytes: number): void => {
    if (bytes <= UPLOAD_LIMIT_MIB * 2 ** 20) return;
    const message = `The file is larger than ${UPLOAD_LIMIT_MIB} MiB. Use \`erstwhile import\`, which has no limit.`;
    throw new ErstwhileError("LIMIT_EXCEEDED", message);
  };
  let bytes = 0;
  try {
    check(Number(headers["content-length"] ?? 0));
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      check(bytes);
      yield chunk;
    }
  } finally {
    raw.resume();
  }
}

/** One report a line. Once the status has been sent, a failure can only be the last line. */
async function* linesOf(
  first: ImportReport,
  rest: AsyncIterable<ImportReport>,
  { log }: FastifyRequest,
): AsyncGenerator<string> {
  yield `${JSON.stringify(first)}\n`;
  try {
    for await (const report of rest) yield `${JSON.stringify(report)}\n`;
  } catch (error) {
    if (!(error instanceof ErstwhileError)) log.error(error);
    const failure = { code: "INTERNAL_SERVER_ERROR", message: "The server failed. Its log has the details." };
    yield `${JSON.stringify(answerOf(error instanceof ErstwhileError ? error : failure))}\n`;
  }
}

function answerOf(error: { code: string; message: string } & Partial<Pick<NeedsOption, "option" | "columns">>): object {
  const { code, message, option, columns } = error;
  return { errors: [{ message, extensions: { code, option, columns } }] };
}
