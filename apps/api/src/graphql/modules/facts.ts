import { type AttributeValue, type Entity, type Fact, sentenceOf, validityOf } from "@erstwhile/core";
import { CLOCKS, GROUP, type IdArgs, PAGE, type RootArgs, WHEN } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { factList, type ListArgs } from "../lists.ts";
import { after, columns, type Module, preloading } from "../module.ts";
import { timeOrNull } from "./values.ts";

type End = Seen<Entity> | null | Promise<Seen<Entity> | null>;
type Dated = Pick<Fact, "validFrom" | "validFromPrecision" | "validFromInferred" | "validTo" | "validToPrecision">;

export const VALID_TIME = `
  "Null when the start is unknown."
  validFrom: DateTime
  validFromPrecision: Precision
  "Whether the start is only when it was first stated."
  validFromInferred: Boolean!
  "The first instant at which it no longer holds. Null when no end is known."
  validTo: DateTime
  validToPrecision: Precision`;

export const validTime = {
  ...columns<Dated>("validFromPrecision", "validFromInferred", "validToPrecision"),
  validFrom: ({ row }: Seen<Dated>): number | null => timeOrNull(row.validFrom),
  validTo: ({ row }: Seen<Dated>): number | null => timeOrNull(row.validTo),
};

export const RECORDED_TIME = `
  "The commit that recorded this version."
  recordedFrom: DateTime!
  "The commit that replaced it. Null if none had by \`knownAt\`."
  recordedTo: DateTime`;

export const recordedTime = {
  ...columns<Fact>("recordedFrom"),
  recordedTo: ({ row }: Seen<Fact | AttributeValue>): number | null => timeOrNull(row.recordedTo),
};

const subject = ({ row, scope }: Seen<Fact>): End => scope.entity(row.subject);
const object = ({ row, scope }: Seen<Fact>): End => scope.entity(row.object);

function other({ row, scope, via }: Seen<Fact>): End {
  if (via === undefined) return null;
  const farFrom = (near: string | undefined): End => scope.entity(near === row.subject ? row.object : row.subject);
  if (via === row.subject || via === row.object) return farFrom(via);
  // It was reached by the id of an entity that has been merged into one of its ends.
  return Promise.resolve(scope.entity(via)).then((near) => farFrom(near?.row.id));
}

function sentence(fact: Seen<Fact>): unknown {
  if (fact.row.sentence !== null) return fact.row.sentence;
  const [from, to] = [subject(fact), object(fact)];
  return after(from, (a) => after(to, (b) => a && b && sentenceOf(fact.row, a.row.name, b.row.name)));
}

const LIST = `where: FactWhere, sort: FactSort, ${CLOCKS}, ${WHEN}, ${PAGE}`;

export const facts: Module = {
  typeDefs: `
    "A relation between two entities that holds over one interval. Its id survives a change of its end."
    interface Fact {
      id: ID!
      "Its relation's name in the ontology."
      relation: String!
      subject: Entity!
      object: Entity!
      "The far end from the entity whose facts these are. Null when the list is not one entity's."
      other: Entity
      sentence: String!
      "By their names in the ontology."
      attributes: JSON!
      ${VALID_TIME}
      "How it stands at \`asOf\`. Null when its start is unknown and it has not ended."
      validity: Validity
      ${RECORDED_TIME}
      "Whether a rival with the same start was stated at the same time."
      disputed: Boolean!
    }

    "For a symmetric relation, the subject and the object may be either way round."
    input FactWhere {
      relation: StringFilter
      subject: ID
      object: ID
      "Matches either end."
      entity: ID
      subjectWhere: EntityWhere
      objectWhere: EntityWhere
      disputed: Boolean
      and: [FactWhere!]
      or: [FactWhere!]
      not: FactWhere
    }
    "Give one field. The default is the latest start first."
    input FactSort { validFrom: SortDirection, validTo: SortDirection, recordedFrom: SortDirection }

    extend interface Entity {
      "The facts that have it at either end."
      facts(${LIST}): FactConnection!
    }
    extend type Query {
      "The version that is believed at \`knownAt\`, whatever its validity."
      fact(${GROUP}, id: ID!, ${CLOCKS}): Fact
      facts(${GROUP}, ${LIST}): FactConnection!
    }`,
  resolvers: {
    Query: {
      fact: async (_, args: IdArgs, context) => (await context.root(args)).find("factsById", args.id),
      facts: async (_, args: RootArgs & ListArgs, context, info) => factList(await context.root(args), args, info),
    },
    Entity: {
      facts: ({ row, scope }: Seen<Entity>, args: ListArgs, _, info) => factList(scope, args, info, { entity: row.id }),
    },
    Fact: {
      ...columns<Fact>("id", "relation", "attributes", "disputed"),
      ...validTime,
      ...recordedTime,
      subject: preloading(subject, subject),
      object: preloading(object, object),
      other: preloading(other, other),
      sentence: preloading(sentence, sentence),
      validity: ({ row, scope }: Seen<Fact>) => validityOf(row, scope.view),
    },
  },
};
