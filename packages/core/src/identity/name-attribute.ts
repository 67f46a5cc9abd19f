/** The attribute under which the names that keyed writes give an entity keep their history. */
export const NAME_ATTRIBUTE = "@name";
