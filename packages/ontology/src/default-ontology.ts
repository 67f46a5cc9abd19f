import { z } from "zod";
import { defineOntology } from "./define-ontology.ts";

const text = (description: string): z.ZodString => z.string().describe(description);
const partialDate = (what: string): z.ZodString =>
  text(`${what}, as YYYY, YYYY-MM or YYYY-MM-DD`).regex(
    /^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/,
    "expected YYYY, YYYY-MM or YYYY-MM-DD",
  );
const role = z.object({ role: text("The title or part held") });
const AGENTS = ["Person", "Organization"] as const;

/** An open ontology for what an agent learns about people and their work. Its descriptions are shown to the model. */
export const defaultOntology = defineOntology({
  open: true,
  entities: {
    Person: {
      description: "One human being, including the user and other speakers",
      schema: z.object({
        email: text("Their own email address, not a shared one")
          .trim()
          .toLowerCase()
          .regex(/^[^\s@]+@[^\s@]+$/, "expected an email address"),
        born: partialDate("Date of birth"),
        occupation: text("Their trade or profession, apart from any one employer"),
        phone: text("Telephone number"),
        pronouns: text("The pronouns they state for themselves"),
        timeZone: text("The time zone they keep, such as Europe/Lisbon"),
      }),
      keys: ["email"],
      stable: ["born"],
    },
    Organization: {
      description: "A company, school, club, team or public body",
      schema: z.object({
        industry: text("Its field of activity"),
        website: text("The address of its site"),
        founded: partialDate("When it was founded"),
      }),
      stable: ["founded"],
    },
    Place: {
      description: "A named country, region, town, building or venue",
      schema: z.object({ country: text("The country it lies in"), address: text("Street address") }),
    },
    Project: {
      description: "A named piece of work with a goal",
      schema: z.object({
        status: text("Its stage, such as planned, active, paused or done"),
        due: partialDate("Deadline"),
      }),
    },
    Product: {
      description: "Something made, sold or used: goods, software, a tool or a service",
      schema: z.object({ category: text("What sort of product it is"), version: text("Its model or release") }),
    },
    Preference: {
      description: "A way someone wants things done, such as short answers or aisle seats",
      schema: z.object({ category: text("The area it applies to, such as food, travel or writing") }),
    },
    Topic: { description: "A subject, skill, language, food or pastime that fits no narrower type" },
    Event: {
      description: "A particular occasion, such as a meeting, trip, launch or incident",
      schema: z.object({ date: partialDate("When it starts") }),
    },
    Document: {
      description: "A particular report, contract, ticket, book, page or recording",
      schema: z.object({ url: text("Where it can be read"), published: partialDate("When it was issued") }),
    },
    Procedure: {
      description: "Instructions for carrying out a recurring task",
      schema: z.object({
        trigger: text("When it applies"),
        steps: z.array(z.string()).describe("The steps, in order"),
      }),
    },
    Requirement: {
      description: "A need or limit that must be met, such as a budget, an allergy or a feature",
      schema: z.object({ priority: text("How much it matters"), status: text("Whether it has been met") }),
    },
  },
  relations: {
    WORKS_AT: {
      description: "Has this main employer. A new one ends the last; for side jobs use ADVISES or MEMBER_OF",
      from: ["Person"],
      to: ["Organization"],
      cardinality: "onePerSubject",
      schema: role,
    },
    ADVISES: { description: "Advises, mentors or consults for", from: AGENTS, to: [...AGENTS, "Project"] },
    REPORTS_TO: {
      description: "Has this direct manager",
      from: ["Person"],
      to: ["Person"],
      cardinality: "onePerSubject",
    },
    LEADS: {
      description: "Is its one head. A new head ends the last; for shared leadership use MEMBER_OF or WORKS_ON",
      from: ["Person"],
      to: ["Organization", "Project"],
      cardinality: "onePerObject",
      schema: role,
    },
    WORKS_ON: {
      description: "Contributes work to",
      from: AGENTS,
      to: ["Project", "Product", "Document"],
      schema: role,
    },
    MEMBER_OF: {
      description: "Belongs to a club, team, board or association",
      from: AGENTS,
      to: ["Organization"],
      schema: role,
    },
    STUDIES_AT: {
      description: "Is enrolled at",
      from: ["Person"],
      to: ["Organization"],
      schema: z.object({ field: text("What is studied"), degree: text("The qualification") }),
    },
    FOUNDED: {
      description: "Started an organization or project",
      from: AGENTS,
      to: ["Organization", "Project"],
      event: true,
    },
    CUSTOMER_OF: { description: "Buys from, or is a client of", from: AGENTS, to: AGENTS },
    LIVES_IN: {
      description: "Has their main home in. A new home ends the last, so name the town when it is known",
      from: ["Person"],
      to: ["Place"],
      cardinality: "onePerSubject",
    },
    BORN_IN: { description: "Was born in", from: ["Person"], to: ["Place"], event: true },
    LOCATED_IN: {
      description: "Lies within, has premises in, or takes place in. Several can hold at once",
      from: ["Organization", "Place", "Project", "Event"],
      to: ["Place"],
    },
    VISITED: {
      description: "Went there on one occasion",
      from: ["Person"],
      to: ["Place", "Organization"],
      event: true,
    },
    KNOWS: { description: "Is a friend or acquaintance of", from: ["Person"], to: ["Person"], symmetric: true },
    MARRIED_TO: {
      description: "Is the spouse of",
      from: ["Person"],
      to: ["Person"],
      cardinality: "oneToOne",
      symmetric: true,
    },
    PARTNER_OF: {
      description: "Is the unmarried romantic partner of",
      from: ["Person"],
      to: ["Person"],
      symmetric: true,
      excludes: ["MARRIED_TO"],
    },
    PARENT_OF: { description: "Is a parent of", from: ["Person"], to: ["Person"] },
    SIBLING_OF: { description: "Is a brother or sister of", from: ["Person"], to: ["Person"], symmetric: true },
    LIKES: { description: "Enjoys or thinks well of", from: ["Person"], excludes: ["DISLIKES"] },
    DISLIKES: { description: "Avoids or thinks badly of", from: ["Person"] },
    PREFERS: { description: "Wants this rather than its alternatives", from: AGENTS, excludes: ["DISLIKES"] },
    INTERESTED_IN: { description: "Follows, or wants to learn about", from: AGENTS },
    SKILLED_IN: {
      description: "Has a skill or speaks a language",
      from: ["Person"],
      to: ["Topic", "Product", "Procedure"],
    },
    OWNS: { description: "Owns, wholly or in part", from: AGENTS },
    USES: { description: "Makes regular use of", from: [...AGENTS, "Project", "Product", "Procedure"] },
    MAKES: { description: "Produces or offers", from: [...AGENTS, "Project"], to: ["Product"] },
    BOUGHT: { description: "Purchased on one occasion", from: AGENTS, event: true },
    PARTICIPATED_IN: {
      description: "Attended or took part in",
      from: AGENTS,
      to: ["Event"],
      event: true,
      schema: role,
    },
    AUTHORED: { description: "Wrote or recorded", from: AGENTS, to: ["Document", "Procedure"], event: true },
    ABOUT: {
      description: "Has as its subject",
      from: ["Document", "Event", "Project", "Procedure", "Preference", "Requirement"],
    },
    PART_OF: { description: "Is a division or component of. For places use LOCATED_IN" },
    REQUIRES: { description: "Needs, or depends on" },
    FOLLOWS: { description: "Keeps to a procedure", from: [...AGENTS, "Project"], to: ["Procedure"] },
  },
});
