import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Gate } from "./gate.ts";
import type { Pass } from "./pass.ts";

const RECHECK_MS = 500;

/** A subscription, an upload or a long wait must not outlast the key that began it. Gives the way to watch one. */
export function cutOffLapsed(app: FastifyInstance, gate: Gate): (reply: FastifyReply, pass: Pass) => void {
  const open = new Map<ServerResponse, { readonly pass: Pass; readonly socket: Socket }>();
  const timer = setInterval((): void => {
    if (open.size > 0) gate.refresh();
    for (const [response, { pass, socket }] of open) {
      // No `close` comes if the client left while its token was checked, or while it waited behind another request.
      if (socket.destroyed) open.delete(response);
      else if (!pass.holds()) response.destroy();
    }
  }, RECHECK_MS).unref();
  app.addHook("onClose", async (): Promise<void> => clearInterval(timer));
  return ({ raw: response, request }, pass) => {
    open.set(response, { pass, socket: request.socket });
    response.once("close", () => open.delete(response));
  };
}
