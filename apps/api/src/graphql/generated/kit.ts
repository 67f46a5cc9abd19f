import {
  type GraphQLInputFieldConfigMap,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
} from "graphql";
import type { AttributeTypes } from "./attribute-types.ts";
import type { EntityTypes } from "./entity-types.ts";
import type { Field, Templates } from "./templates.ts";

/** What generated types are made with. `entities` is complete by the time that relations are made. */
export interface Kit {
  readonly templates: Templates;
  readonly attributes: AttributeTypes;
  readonly entities: ReadonlyMap<string, EntityTypes>;
}

export function inputType(name: string, fields: () => GraphQLInputFieldConfigMap): GraphQLInputObjectType {
  return new GraphQLInputObjectType({ name, fields });
}

/** `addFacts` for one type: its episode's fields as arguments, and a typed list as `input`. */
export function addField({ templates }: Kit, item: GraphQLInputObjectType, payload: GraphQLObjectType): Field {
  const input = { type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(item))) };
  return {
    ...templates.field("Mutation", "addFacts", { AddFactsPayload: payload }),
    args: { ...templates.inputFields("AddFactsInput", {}, ["entities", "facts"]), input },
  };
}
