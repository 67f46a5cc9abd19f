// Flags that more than one command takes.
import { InvalidArgumentError, Option } from "commander";

/** An empty path is usually an unset shell variable, and must not quietly mean the default or the current folder. */
export function parsePath(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give a path.");
  return text;
}

export function ontologyOption(): Option {
  return new Option(
    "--ontology <file>",
    "your ontology, as TypeScript, JavaScript or JSON (default: the built-in one)",
  ).argParser(parsePath);
}

export function dataOption(): Option {
  return new Option("--data <folder>", "where the data is kept").default(".erstwhile").argParser(parsePath);
}

export function keysOption(): Option {
  return new Option("--keys <file>", "the file of API keys (default: keys.json in the data folder)")
    .env("ERSTWHILE_KEYS_FILE")
    .argParser(parsePath);
}

export function storeOption(): Option {
  return new Option("--store <store>", "the database: sqlite, or a Neo4j URL such as neo4j://localhost:7687")
    .env("ERSTWHILE_STORE")
    .default("sqlite");
}

export function databaseOption(): Option {
  return new Option("--database <name>", "the Neo4j database (default: the user's home database)").env(
    "NEO4J_DATABASE",
  );
}

export function groupsOption(description: string): Option {
  return new Option("--group <name>", description).argParser((name: string, names: string[] = []): string[] => [
    ...names,
    name,
  ]);
}
