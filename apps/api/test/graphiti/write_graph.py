"""Has the real Graphiti ingest some episodes, and prints what it then holds."""

import asyncio
import json
import sys
from datetime import datetime, timezone

from client import open_graphiti
from graphiti_core.edges import EntityEdge
from graphiti_core.nodes import EntityNode, EpisodeType, EpisodicNode
from models import edge_type_map, edge_types, entity_types


async def main(uri, model_url, group, *texts):
    graphiti = open_graphiti(uri, model_url)
    driver = graphiti.driver
    await graphiti.build_indices_and_constraints()
    await driver.execute_query("CALL db.awaitIndexes()")
    for day, text in enumerate(texts, 1):
        await graphiti.add_episode(
            name=f"Note {day}",
            episode_body=text,
            source=EpisodeType.message if day == 1 else EpisodeType.text,
            source_description="notes",
            # Without a zone, as many callers give it.
            reference_time=datetime(2025, 1, day),
            group_id=group,
            entity_types=entity_types,
            edge_types=edge_types,
            edge_type_map=edge_type_map,
            saga="careers" if day < 3 else None,
        )
    if texts:
        sagas, _, _ = await driver.execute_query("MATCH (s:Saga {group_id: $id}) RETURN s.uuid AS uuid", id=group)
        await graphiti.summarize_saga(sagas[0]["uuid"])
        namesake = EntityNode(name="Ada", group_id=group, labels=["Person"], created_at=datetime.now(timezone.utc))
        await namesake.generate_name_embedding(graphiti.embedder)
        await namesake.save(driver)

    kinds = {"entities": EntityNode, "edges": EntityEdge, "episodes": EpisodicNode}
    held = {name: [one.model_dump(mode="json") for one in await kind.get_by_group_ids(driver, [group])] for name, kind in kinds.items()}
    print(json.dumps(held))
    await graphiti.close()


asyncio.run(main(*sys.argv[1:]))
