import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_LIMITS, type Limits } from "../limits/defaults.ts";

export interface OperationFlags {
  readonly limit?: Partial<Limits>;
  readonly logLevel?: string;
  readonly preloadAnalytics?: boolean;
}

const NAMES = Object.keys(DEFAULT_LIMITS);

function parseLimits(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const given = text.split(",").map((pair) => {
    const [, name = "", value] = /^([a-z-]+)=([1-9]\d{0,14})$/.exec(pair.trim()) ?? [];
    if (NAMES.includes(name)) return [name, Number(value)];
    throw new InvalidArgumentError(`Give NAME=N, with N above 0 and one of these names: ${NAMES.join(", ")}.`);
  });
  return { ...earlier, ...Object.fromEntries(given) };
}

export function operationOptions(): Option[] {
  return [
    new Option("--limit <name=n,…>", `change limits on requests: ${NAMES.join(", ")}`)
      .env("ERSTWHILE_LIMITS")
      .argParser(parseLimits),
    new Option("--log-level <level>", "what to log on stderr; info adds a line for each request")
      .choices(["silent", "error", "warn", "info"])
      .default("warn")
      .env("ERSTWHILE_LOG_LEVEL"),
    new Option("--preload-analytics", "on Neo4j, build the analytics schema at start, not at its first request"),
  ];
}
