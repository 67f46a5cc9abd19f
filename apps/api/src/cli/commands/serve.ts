import { Command, InvalidArgumentError } from "commander";
import { operationOptions } from "../operation-flags.ts";
import { databaseOption, dataOption, keysOption, ontologyOption, storeOption } from "../options.ts";
import { queueOptions } from "../queue-flags.ts";
import { searchOptions } from "../search-flags.ts";
import type { ServerOptions } from "../start-server.ts";

export const serveCommand: Command = new Command("serve")
  .description("serve the GraphQL API and the console; with no --ontology, the first start fills the group `demo`")
  .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, 4000)
  .option("--host <address>", "the address to listen on; any but loopback needs a key", parseHost, "127.0.0.1")
  .addOption(dataOption())
  .addOption(keysOption())
  .addOption(ontologyOption())
  .addOption(storeOption())
  .addOption(databaseOption())
  .action(serve);
const sections = { "Operation:": operationOptions(), "Extraction:": queueOptions(), "Search:": searchOptions() };
for (const [heading, options] of Object.entries(sections)) {
  for (const option of options) serveCommand.addOption(option.helpGroup(heading));
}
serveCommand.addHelpText(
  "after",
  "\nText episodes need a model. Set OPENAI_API_KEY, or OPENAI_BASE_URL and\nERSTWHILE_MODEL for a local server.",
);

async function serve(options: ServerOptions): Promise<void> {
  const { startServer } = await import("../start-server.ts");
  const server = await startServer(options);
  // The handlers stay, since one Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  const signalled = new Promise<unknown>((resolve): void => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  console.log(`Erstwhile is ready.\n  Console  ${server.url}/\n  GraphQL  ${server.url}/graphql`);
  await signalled;
  await server.stop();
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** To Node, an empty address means every interface. */
function parseHost(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
  return text;
}
