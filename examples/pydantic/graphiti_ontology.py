"""Turns the types that Graphiti's add_episode takes into an Erstwhile ontology."""

from typing import Any

from pydantic import BaseModel

Models = dict[str, type[BaseModel]]
EdgeTypeMap = dict[tuple[str, str], list[str]]


def ontology_from_graphiti(
    entity_types: Models | None = None,
    edge_types: Models | None = None,
    edge_type_map: EdgeTypeMap | None = None,
) -> dict[str, Any]:
    entities = {name: {"schema": schema_of(model)} for name, model in (entity_types or {}).items()}
    relations: dict[str, Any] = {name: {"schema": schema_of(model)} for name, model in (edge_types or {}).items()}

    for name in dict.fromkeys(name for names in (edge_type_map or {}).values() for name in names):
        relation = relations.setdefault(name, {})
        pairs = [pair for pair, names in (edge_type_map or {}).items() if name in names]
        for end, types in zip(("from", "to"), zip(*pairs)):
            # "Entity" stands for any type, which Erstwhile says by leaving the end out.
            if "Entity" not in types:
                relation[end] = sorted(set(types))

    # Graphiti also stores entities and relations that have no model.
    return {"open": True, "entities": entities, "relations": relations}


def schema_of(model: type[BaseModel]) -> dict[str, Any]:
    # Graphiti stores attributes under the names of fields, not their aliases.
    return model.model_json_schema(by_alias=False)
