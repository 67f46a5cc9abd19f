import type { AddFactsInput, Entity, EntityInput } from "@erstwhile/core";
import type { GraphQLInputObjectType, GraphQLInterfaceType, GraphQLObjectType } from "graphql";
import type { IdArgs, RootArgs } from "../arguments.ts";
import type { Seen } from "../context.ts";
import { entityList, type ListArgs } from "../lists.ts";
import { after, preloading } from "../module.ts";
import { attributesOf } from "../modules/entities.ts";
import { addFacts } from "../modules/writes.ts";
import type { End, NamedEntity } from "../naming/names.ts";
import type { Attribute } from "../naming/value-names.ts";
import type { EntityShape } from "../where.ts";
import { storedAttributes } from "./attribute-types.ts";
import { addField, inputType, type Kit } from "./kit.ts";
import type { RelationTypes } from "./relation-types.ts";
import { SharingObjectType } from "./sharing-object-type.ts";
import { type Fields, resolvedBy } from "./templates.ts";

/** Everything that one entity type adds to the schema. */
export class EntityTypes implements EntityShape {
  readonly attributes: readonly Attribute[];
  /** By field name. It is filled once the relations exist. */
  readonly related = new Map<string, { readonly end: End; readonly fact: RelationTypes }>();
  readonly object: GraphQLObjectType;
  readonly where: GraphQLInputObjectType;
  readonly input: GraphQLInputObjectType;
  readonly #named: NamedEntity;
  readonly #kit: Kit;

  constructor(named: NamedEntity, kit: Kit) {
    const { templates } = kit;
    const { attributes, type } = named;
    this.#named = named;
    this.#kit = kit;
    this.attributes = attributes;
    this.object = new SharingObjectType({
      name: type,
      description: named.definition.description,
      interfaces: [templates.type<GraphQLInterfaceType>("Entity")],
      fields: () => this.#fields(),
    });
    this.where = inputType(`${type}Where`, () => ({
      ...templates.inputFields("EntityWhere", { EntityWhere: this.where }, ["type"]),
      ...kit.attributes.filters(attributes),
      ...Object.fromEntries([...this.related].map(([name, { fact }]) => [name, { type: fact.filter }])),
    }));
    this.input = inputType(`${type}Input`, () => ({
      ...templates.inputFields("EntityInput", {}, ["type", "attributes"]),
      ...kit.attributes.inputs(attributes),
    }));
  }

  untyped(input: EntityInput): EntityInput {
    const { name, key, attributesFrom } = input;
    const attributes = storedAttributes(input, this.attributes);
    return { type: this.#named.definition.name, name, key, attributesFrom, attributes };
  }

  queries(): Fields {
    const { templates, attributes } = this.#kit;
    const { one, many, type, definition } = this.#named;
    const swaps = {
      Entity: this.object,
      EntityConnection: templates.connection("Entity", this.object),
      EntityWhere: this.where,
      EntitySort: inputType(`${type}Sort`, () => ({
        ...templates.inputFields("EntitySort"),
        ...attributes.sorts(this.attributes),
      })),
    };
    return {
      [one]: templates.field("Query", "entity", swaps, definition.description, async (_, args: IdArgs, context) => {
        const entity = await (await context.root(args)).entity(args.id);
        return entity?.row.type === definition.name ? entity : null;
      }),
      [many]: templates.field(
        "Query",
        "entities",
        swaps,
        definition.description,
        async (_, args: RootArgs & ListArgs, context, info) =>
          entityList(await context.root(args), args, info, { type: { eq: definition.name } }, this),
      ),
    };
  }

  mutations(): Fields {
    const { add, type } = this.#named;
    const payload = this.#kit.templates.object("AddFactsPayload", `${type}Payload`, { Entity: this.object });
    const resolve = resolvedBy((_, { input, ...episode }: AddFactsInput & { input: EntityInput[] }, context) =>
      addFacts({ ...episode, entities: input.map((entity) => this.untyped(entity)) }, context),
    );
    return { [add]: { ...addField(this.#kit, this.input, payload), resolve } };
  }

  #fields(): Fields {
    const { templates, attributes } = this.#kit;
    return {
      ...templates.fields("Entity"),
      ...attributes.fields(this.attributes, (read) =>
        preloading(attributesOf, (entity: Seen<Entity>) => after(attributesOf(entity), read)),
      ),
      ...Object.fromEntries([...this.related].map(([name, { fact, end }]) => [name, fact.fieldAt(end)])),
    };
  }
}
