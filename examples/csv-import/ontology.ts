import { defineOntology, z } from "erstwhile";

export default defineOntology({
  entities: {
    Musician: { description: "A member of the orchestra" },
    Instrument: {
      description: "One instrument that the orchestra owns",
      schema: z.object({ made: z.int().describe("The year it was made") }),
    },
  },
  relations: {
    BORROWS: {
      from: ["Musician"],
      to: ["Instrument"],
      // An instrument is with one musician at a time, so each loan ends the one before it.
      cardinality: "onePerObject",
      inverse: "loans",
      schema: z.object({ deposit: z.number() }),
    },
  },
});
