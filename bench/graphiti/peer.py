"""Times graphiti-core as a library. Each line of input is a JSON request, and gets one line of JSON in reply.

Usage: peer.py NEO4J_URI MODEL_URL. A reply's `ms` covers Graphiti's own call, and not the making of its arguments.
"""

import asyncio
import json
import logging
import sys
from array import array
from base64 import b64decode
from collections.abc import Awaitable
from datetime import UTC, datetime
from time import perf_counter
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from client import open_graphiti
from graphiti_core.edges import EntityEdge
from graphiti_core.nodes import EntityNode, EpisodeType
from graphiti_core.search.search import search
from graphiti_core.search.search_config import EdgeSearchMethod
from graphiti_core.search.search_config_recipes import EDGE_HYBRID_SEARCH_NODE_DISTANCE, EDGE_HYBRID_SEARCH_RRF
from graphiti_core.search.search_filters import ComparisonOperator, DateFilter, SearchFilters
from graphiti_core.utils.bulk_utils import RawEpisode, add_nodes_and_edges_bulk
from pydantic import BaseModel, Field, create_model

Json = dict[str, Any]


def uuid_of(name: str) -> str:
    return str(uuid5(NAMESPACE_OID, name))


def date_of(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def vector_of(packed: str) -> list[float]:
    return array("f", b64decode(packed)).tolist()


def models_of(types: Json) -> dict[str, type[BaseModel]]:
    def fields(definition: Json) -> Json:
        properties = definition.get("schema", {}).get("properties", {})
        return {name: (str | None, Field(None, description=one["description"])) for name, one in properties.items()}

    return {name: create_model(name, __doc__=one["description"], **fields(one)) for name, one in types.items()}


async def timed(work: Awaitable[Any]) -> tuple[float, Any]:
    start = perf_counter()
    result = await work
    return (perf_counter() - start) * 1000, result


class Peer:
    def __init__(self, neo4j_uri: str, model_url: str) -> None:
        self.graphiti = open_graphiti(neo4j_uri, model_url)
        self.types: Json = {}

    async def prepare(self, request: Json) -> Json:
        entities, relations = request["ontology"]["entities"], request["ontology"]["relations"]
        pairs: dict[tuple[str, str], list[str]] = {}
        for name, relation in relations.items():
            pairs.setdefault((relation["from"][0], relation["to"][0]), []).append(name)
        self.types = {"entity_types": models_of(entities), "edge_types": models_of(relations), "edge_type_map": pairs}
        # The driver starts building its indexes as it is made, and a second build beside that one can deadlock.
        await self.graphiti.driver._init_task
        await self.graphiti.driver.execute_query("CALL db.awaitIndexes(600)")
        # Plans that were made while the database was nearly empty would be unfair to it.
        await self.graphiti.driver.execute_query("CALL db.prepareForReplanning()")
        return {}

    async def write(self, request: Json) -> Json:
        common = {"group_id": request["group"], "created_at": datetime.now(UTC)}
        nodes = [
            EntityNode(
                uuid=uuid_of(node["id"]),
                name=node["name"],
                labels=["Entity", node["type"]],
                name_embedding=vector_of(node["vector"]),
                **common,
            )
            for node in request["nodes"]
        ]
        edges = [
            EntityEdge(
                uuid=uuid_of(edge["id"]),
                source_node_uuid=uuid_of(edge["subject"]),
                target_node_uuid=uuid_of(edge["object"]),
                name=edge["relation"],
                fact=edge["sentence"],
                fact_embedding=vector_of(edge["vector"]),
                valid_at=date_of(edge["validFrom"]),
                invalid_at=date_of(edge.get("endsAt")),
                expired_at=common["created_at"] if "endsAt" in edge else None,
                **common,
            )
            for edge in request["edges"]
        ]
        ms, _ = await timed(add_nodes_and_edges_bulk(self.graphiti.driver, [], [], nodes, edges, self.graphiti.embedder))
        return {"ms": ms}

    async def find(self, request: Json) -> Json:
        center = uuid_of(request["center"]) if "center" in request else None
        config = (EDGE_HYBRID_SEARCH_NODE_DISTANCE if center else EDGE_HYBRID_SEARCH_RRF).model_copy(deep=True)
        config.limit = request["limit"]
        if request.get("vectorsOnly"):
            config.edge_config.search_methods = [EdgeSearchMethod.cosine_similarity]

        def or_null(operator: ComparisonOperator) -> list[list[DateFilter]]:
            compared = DateFilter(date=date_of(request["asOf"]), comparison_operator=operator)
            return [[compared], [DateFilter(comparison_operator=ComparisonOperator.is_null)]]

        filters = SearchFilters(
            valid_at=or_null(ComparisonOperator.less_than_equal), invalid_at=or_null(ComparisonOperator.greater_than)
        )
        arguments = (self.graphiti.clients, request["query"], [request["group"]], config, filters, center)
        ms, results = await timed(search(*arguments, query_vector=request["vector"]))
        return {"ms": ms, "sentences": [edge.fact for edge in results.edges]}

    async def tell(self, request: Json) -> Json:
        common = {"name": "note", "source": EpisodeType.message, "source_description": "notes"}
        episodes = [
            RawEpisode(content=one["content"], reference_time=date_of(one["referenceTime"]), **common)
            for one in request["messages"]
        ]
        options = {"group_id": request["group"], **self.types}

        async def add() -> list[Any]:
            if request["bulk"]:
                return [await self.graphiti.add_episode_bulk(episodes, **options)]
            return [
                await self.graphiti.add_episode(
                    episode_body=one.content, reference_time=one.reference_time, **common, **options
                )
                for one in episodes
            ]

        ms, results = await timed(add())
        return {"ms": ms, "sentences": [edge.fact for result in results for edge in result.edges]}


async def main() -> None:
    # Neo4j remarks on every property that no row has yet.
    logging.getLogger("neo4j.notifications").setLevel(logging.ERROR)
    peer = Peer(*sys.argv[1:])
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps(await getattr(peer, request["method"])(request)), flush=True)
    await peer.graphiti.close()


asyncio.run(main())
