"""Models as they are given to Graphiti. To make an ontology of them: python models.py > ontology.json"""

import json

from graphiti_ontology import ontology_from_graphiti
from pydantic import BaseModel, Field


class Person(BaseModel):
    """A human being."""

    age: int | None = Field(None, description="Age in years")
    occupation: str | None = None


class Company(BaseModel):
    """A business."""

    industry: str | None = None


class Employment(BaseModel):
    """A person is employed by a company."""

    role: str | None = Field(None, description="Job title")


class Investment(BaseModel):
    """Someone has put money into a company."""

    amount: float | None = None


entity_types = {"Person": Person, "Company": Company}
edge_types = {"WORKS_AT": Employment, "INVESTED_IN": Investment}
edge_type_map = {("Person", "Company"): ["WORKS_AT", "INVESTED_IN"], ("Entity", "Company"): ["INVESTED_IN"]}

if __name__ == "__main__":
    ontology = ontology_from_graphiti(entity_types, edge_types, edge_type_map)
    # Graphiti has no way to say this: a new employer ends the last one.
    ontology["relations"]["WORKS_AT"]["cardinality"] = "onePerSubject"
    print(json.dumps(ontology, indent=2))
