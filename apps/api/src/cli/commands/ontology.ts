import { Command } from "commander";

export const ontologyCommand: Command = new Command("ontology");
