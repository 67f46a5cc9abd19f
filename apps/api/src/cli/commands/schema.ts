import { Command } from "commander";
import { ontologyOption } from "../options.ts";

export const schemaCommand: Command = new Command("schema")
  .description("print the GraphQL schema that an ontology gives")
  .addOption(ontologyOption())
  .action(async (flags: { readonly ontology?: string }): Promise<void> => {
    const { printSchema } = await import("graphql");
    const { buildSchema } = await import("../../graphql/index.ts");
    const { chooseOntology } = await import("../choose-ontology.ts");
    process.stdout.write(`${printSchema(buildSchema(await chooseOntology(flags.ontology)))}\n`);
  });
