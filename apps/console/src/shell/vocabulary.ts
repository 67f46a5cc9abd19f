import { createContext, use } from "react";
import type { StartQuery } from "../api/generated.ts";

const PALETTE = [
  "#4c6ef5",
  "#f08c00",
  "#12a67c",
  "#d6336c",
  "#9c5be8",
  "#1aa5c4",
  "#82a614",
  "#8d5a2b",
  "#e8492c",
  "#3d7085",
  "#e599f7",
  "#e0c200",
];
export const NEUTRAL = "#868e96";

/** The colour of the nth of any number of things. */
export function colourAt(index: number): string {
  return PALETTE[index] ?? `hsl(${Math.round(index * 137.5) % 360}, 55%, 52%)`;
}

export interface Vocabulary {
  colourOf(type: string): string;
  isSymmetric(relation: string): boolean;
  isEvent(relation: string): boolean;
}

/** Colours follow the ontology's order, so that a type looks the same in every view. */
export function toVocabulary({ entities, relations }: StartQuery["ontology"]): Vocabulary {
  const colours = new Map(entities.map(({ name }, index) => [name, colourAt(index)]));
  const byName = new Map(relations.map((relation) => [relation.name, relation]));
  return {
    colourOf: (type) => colours.get(type) ?? NEUTRAL,
    isSymmetric: (relation) => byName.get(relation)?.symmetric ?? false,
    isEvent: (relation) => byName.get(relation)?.event ?? false,
  };
}

export const VocabularyContext = createContext(toVocabulary({ entities: [], relations: [] }));

export function useVocabulary(): Vocabulary {
  return use(VocabularyContext);
}
