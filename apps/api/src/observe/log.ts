import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import { type DestinationStream, pino } from "pino";

interface LoggedError {
  readonly type: string;
  readonly code?: unknown;
  readonly message?: string;
  readonly stack?: readonly string[];
  readonly cause?: LoggedError;
}

const MOST_CAUSES = 4;

/** One line of JSON for each event. Of a request it holds no header, query string or body. */
export function createLog(level = "warn", stream: DestinationStream = process.stderr): FastifyBaseLogger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        err: (error: unknown) => describe(error, MOST_CAUSES),
        req: ({ method, routeOptions, ip }: FastifyRequest) => ({ method, route: routeOptions?.url, ip }),
      },
      hooks: {
        // Left alone, both pino and Fastify would repeat an error's own message as the line's.
        logMethod(args, write): void {
          const [first, message] = args;
          const fields = first instanceof Error ? { err: first } : first;
          const error = (fields as { readonly err?: Error } | null)?.err;
          if (!error) write.apply(this, args);
          else write.call(this, fields as object, !message || message === error.message ? "failed" : String(message));
        },
      },
    },
    stream,
  );
}

function describe(error: unknown, causes: number): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = "", cause, code } = error as NodeJS.ErrnoException;
  return {
    type: name,
    code,
    message: withoutValues(message),
    stack: stack.replace(message, "").match(/(?<=^ {4}at ).*/gm) ?? undefined,
    cause: cause === undefined || causes === 0 ? undefined : describe(cause, causes - 1),
  };
}

/** Our messages, Node's and the databases' all put users' text in quotes, though not all escape it. */
function withoutValues(message: string): string {
  return message
    .slice(0, 1000)
    .replace(/(?:["`]|(?<!\p{L})').*/su, "…")
    .replace(/\/\/\S*@/g, "//…@");
}
