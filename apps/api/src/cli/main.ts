import { createRequire } from "node:module";
import { Command } from "commander";
import { doctorCommand } from "./commands/doctor.ts";
import { exportCommand } from "./commands/export.ts";
import { importCommand } from "./commands/import.ts";
import { initCommand } from "./commands/init.ts";
import { keysCommand } from "./commands/keys.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { migrateFromGraphitiCommand } from "./commands/migrate-from-graphiti.ts";
import { ontologyCommand } from "./commands/ontology.ts";
import { restoreCommand } from "./commands/restore.ts";
import { schemaCommand } from "./commands/schema.ts";
import { searchCommand } from "./commands/search.ts";
import { serveCommand } from "./commands/serve.ts";
import { statusCommand } from "./commands/status.ts";
import { describeFailure } from "./describe-failure.ts";

// graphql reads this as it loads, and otherwise runs slow development checks on every field. Commands import their
// work only when they run, which keeps that after this line and keeps `--help` quick.
process.env.NODE_ENV = "production";

// A reader that stops early, as `head` does, is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException): void => {
  if (error.code !== "EPIPE") throw error;
});

const EXAMPLES = `
Examples:
  erstwhile serve                         try the demo
  erstwhile init                          write ontology.ts
  erstwhile serve --ontology ontology.ts  serve your own graph
  erstwhile search "who left?" --json     ask from a script`;

const { version }: { version: string } = createRequire(import.meta.url)("../../package.json");
const program = new Command("erstwhile")
  .description("A bi-temporal knowledge graph, served as a GraphQL API generated from your ontology")
  .version(version)
  .commandsGroup("Run:")
  .addCommand(initCommand)
  .addCommand(serveCommand.summary("serve the GraphQL API and the console"))
  .addCommand(mcpCommand.summary("serve MCP on standard input and output"))
  .commandsGroup("Look:")
  .addCommand(searchCommand.summary("search facts or entities"))
  .addCommand(statusCommand.summary("show each group's size and queue"))
  .addCommand(schemaCommand.summary("print the GraphQL schema"))
  .addCommand(doctorCommand.summary("check the set-up, and say what to fix"))
  .commandsGroup("Move data:")
  .addCommand(importCommand.summary("add tables, text or chat logs"))
  .addCommand(exportCommand.summary("write a backup, CSV or GraphML"))
  .addCommand(restoreCommand.summary("load a backup"))
  .addCommand(migrateFromGraphitiCommand.summary("copy a Graphiti database"))
  .commandsGroup("Manage:")
  .addCommand(keysCommand)
  .addCommand(ontologyCommand.summary("compare or migrate an ontology"))
  .helpCommand("help [command]", "show a command's flags")
  .addHelpText("after", EXAMPLES);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${describeFailure(error)}`);
}
