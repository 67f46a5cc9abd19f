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
for (const option of [...queueOptions(), ...searchOptions(), ...operationOptions()]) serveCommand.addOption(option);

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
