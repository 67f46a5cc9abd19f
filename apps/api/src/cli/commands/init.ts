import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Command, InvalidArgumentError } from "commander";

const STARTER = `import { defineOntology, z } from "erstwhile";

// The GraphQL schema, validation and the extraction prompt all come from this file.
export default defineOntology({
  entities: {
    Person: {
      description: "A human being",
      schema: z.object({ email: z.email().toLowerCase() }),
      // Two people with the same email are one person.
      keys: ["email"],
    },
    Company: { description: "A business or other employer" },
  },
  relations: {
    WORKS_AT: {
      description: "Is employed by",
      from: ["Person"],
      to: ["Company"],
      // One job at a time, so a new one ends the one before it.
      cardinality: "onePerSubject",
      schema: z.object({ role: z.string().describe("The job title") }),
    },
    KNOWS: { from: ["Person"], to: ["Person"], symmetric: true },
  },
});
`;

export const initCommand: Command = new Command("init")
  .description("write a starter ontology")
  .argument("[file]", "where to write it; a file that exists is never replaced", parseFile, "ontology.ts")
  .action(run);

async function run(file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, STARTER, { flag: "wx" });
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    const reason = code === "EEXIST" && syscall === "open" ? "it exists already. Give another name" : message;
    initCommand.error(`error: Cannot write ${file}: ${reason}.`);
  }
  const argument = /^[\w./-]+$/.test(file) ? file : JSON.stringify(file);
  console.log(`Wrote ${file}. Edit it, then run:\n  erstwhile serve --ontology ${argument}`);
}

/** The starter has no type annotations, so it is JavaScript too. */
function parseFile(text: string): string {
  if (!/\.m?[tj]s$/.test(text)) throw new InvalidArgumentError("Give a name that ends in .ts, .mts, .js or .mjs.");
  return text;
}
