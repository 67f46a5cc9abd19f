import { ErstwhileError } from "@erstwhile/core";
import type { FastifyInstance } from "fastify";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface RunningServer {
  readonly url: string;
  /** Refuses new requests, lets those under way finish, and closes the app. */
  stop(): Promise<void>;
}

const GRACE_MS = 5_000;

/** If the port cannot be opened, the app is closed. */
export async function listen(app: FastifyInstance, { host, port }: Address): Promise<RunningServer> {
  await app.ready();
  try {
    return { url: await app.listen({ host, port }), stop: (): Promise<void> => drain(app) };
  } catch (cause) {
    await app.close();
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem =
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot open the port (${message}). Choose another --host or --port.`;
    throw new ErstwhileError("UNAVAILABLE", problem, { cause });
  }
}

async function drain(app: FastifyInstance): Promise<void> {
  // A connection that is kept alive after its last answer would otherwise hold the server open.
  const sweep = setInterval((): void => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout((): void => app.server.closeAllConnections(), GRACE_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
