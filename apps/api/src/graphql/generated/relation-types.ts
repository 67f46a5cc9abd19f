import type { AddFactsInput, Entity, Fact, FactInput } from "@erstwhile/core";
import {
  type GraphQLInputFieldConfigMap,
  type GraphQLInputObjectType,
  type GraphQLInterfaceType,
  GraphQLObjectType,
} from "graphql";
import type { RootArgs } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { factList, type ListArgs } from "../lists.ts";
import { addFacts } from "../modules/writes.ts";
import { type End, type NamedRelation, typesAt } from "../naming/names.ts";
import type { Attribute } from "../naming/value-names.ts";
import type { FactShape } from "../where.ts";
import { storedAttributes } from "./attribute-types.ts";
import type { EntityTypes } from "./entity-types.ts";
import { addField, inputType, type Kit } from "./kit.ts";
import { type Field, type Fields, resolvedBy, type Swaps } from "./templates.ts";

/** Everything that one relation adds to the schema. */
export class RelationTypes implements FactShape {
  readonly relation: string;
  readonly attributes: readonly Attribute[];
  /** The type at each end, where only one can be there. */
  readonly subject?: EntityTypes;
  readonly object?: EntityTypes;
  readonly type: GraphQLObjectType;
  /** The hop in an entity's `where`. */
  readonly filter: GraphQLInputObjectType;
  readonly #named: NamedRelation;
  readonly #kit: Kit;
  readonly #swaps: Swaps;
  readonly #fieldsAt = new Map<End, Field>();

  constructor(named: NamedRelation, kit: Kit) {
    const { templates } = kit;
    const { attributes, definition, type } = named;
    this.#named = named;
    this.#kit = kit;
    this.relation = definition.name;
    this.attributes = attributes;
    this.subject = this.#only("subject");
    this.object = this.#only("object");
    this.type = new GraphQLObjectType({
      name: type,
      description: definition.description,
      interfaces: [templates.type<GraphQLInterfaceType>("Fact")],
      fields: () => this.#fields(),
    });
    this.filter = inputType(`${type}Filter`, () => this.#hopFields());
    const where: GraphQLInputObjectType = inputType(`${type}Where`, () => ({
      ...templates.inputFields("FactWhere", { FactWhere: where }, ["relation"]),
      subjectWhere: this.#whereOf(this.subject),
      objectWhere: this.#whereOf(this.object),
      ...kit.attributes.filters(attributes),
    }));
    this.#swaps = {
      FactConnection: templates.connection("Fact", this.type),
      FactWhere: where,
      FactSort: inputType(`${type}Sort`, () => ({
        ...templates.inputFields("FactSort"),
        ...kit.attributes.sorts(attributes),
      })),
    };
  }

  /** The field of an entity at this end. All the entity types there share it. */
  fieldAt(end: End): Field {
    const side = end === "either" ? "entity" : end;
    const field =
      this.#fieldsAt.get(end) ??
      this.#kit.templates.field(
        "Entity",
        "facts",
        this.#swaps,
        this.#named.definition.description ?? `Its ${this.relation} facts.`,
        ({ row, scope }: Seen<Entity>, args: ListArgs, _, info) =>
          factList(scope, args, info, { relation: { eq: this.relation }, [side]: row.id }, this, row.id),
      );
    this.#fieldsAt.set(end, field);
    return field;
  }

  queries(): Fields {
    const { many, definition } = this.#named;
    return {
      [many]: this.#kit.templates.field(
        "Query",
        "facts",
        this.#swaps,
        definition.description,
        async (_, args: RootArgs & ListArgs, context, info) =>
          factList(await context.root(args), args, info, { relation: { eq: this.relation } }, this),
      ),
    };
  }

  mutations(): Fields {
    const { templates, attributes } = this.#kit;
    const item = inputType(`${this.#named.type}Input`, () => {
      const fieldsFor = (end?: EntityTypes): GraphQLInputFieldConfigMap =>
        templates.inputFields("FactInput", { EntityInput: end?.input }, ["relation", "attributes"]);
      const { object } = fieldsFor(this.object);
      return { ...fieldsFor(this.subject), ...(object && { object }), ...attributes.inputs(this.attributes) };
    });
    const resolve = resolvedBy((_, { input, ...episode }: AddFactsInput & { input: FactInput[] }, context) =>
      addFacts({ ...episode, facts: input.map((fact) => this.#untyped(fact)) }, context),
    );
    return { [this.#named.add]: { ...addField(this.#kit, item, templates.type("AddFactsPayload")), resolve } };
  }

  #untyped(input: FactInput): FactInput {
    const { subject, object, sentence, quote, validFrom, validTo } = input;
    return {
      subject: this.subject?.untyped(subject) ?? subject,
      relation: this.relation,
      object: this.object?.untyped(object) ?? object,
      sentence,
      quote,
      validFrom,
      validTo,
      attributes: storedAttributes(input, this.attributes),
    };
  }

  #only(end: End): EntityTypes | undefined {
    const [type, another] = typesAt(this.#named.definition, end);
    return type === undefined || another !== undefined ? undefined : this.#kit.entities.get(type);
  }

  #whereOf(end: EntityTypes | undefined): { type: GraphQLInputObjectType } {
    return { type: end?.where ?? this.#kit.templates.type("EntityWhere") };
  }

  #hopFields(): GraphQLInputFieldConfigMap {
    const { templates, attributes } = this.#kit;
    const args = Object.entries(templates.field("Entity", "facts", {}).args ?? {});
    const [subject, object] = [this.#whereOf(this.subject), this.#whereOf(this.object)];
    return {
      ...(this.#named.definition.symmetric ? { other: object } : { subject, object }),
      ...Object.fromEntries(args.filter(([name]) => name === "validity" || name === "during")),
      ...attributes.filters(this.attributes),
    };
  }

  #fields(): Fields {
    const { templates, attributes } = this.#kit;
    const end = (name: string, types?: EntityTypes): Field => templates.field("Fact", name, { Entity: types?.object });
    return {
      ...templates.fields("Fact"),
      subject: end("subject", this.subject),
      object: end("object", this.object),
      other: end("other", this.#only("either")),
      ...attributes.fields(this.attributes, (read) => (fact: Seen<Fact>) => read(fact.row.attributes)),
    };
  }
}
