"""Opens Graphiti with all three of its clients on one local endpoint. A client that is left out would call OpenAI."""

import os

os.environ["GRAPHITI_TELEMETRY_ENABLED"] = "false"

from graphiti_core import Graphiti
from graphiti_core.cross_encoder.openai_reranker_client import OpenAIRerankerClient
from graphiti_core.embedder.openai import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.llm_client.config import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient


def open_graphiti(neo4j_uri: str, model_url: str) -> Graphiti:
    config = LLMConfig(api_key="unused", base_url=model_url, model="scripted", small_model="scripted")
    return Graphiti(
        neo4j_uri,
        os.environ.get("NEO4J_USERNAME", "neo4j"),
        os.environ.get("NEO4J_PASSWORD", ""),
        llm_client=OpenAIGenericClient(config),
        embedder=OpenAIEmbedder(OpenAIEmbedderConfig(api_key="unused", base_url=model_url)),
        cross_encoder=OpenAIRerankerClient(config),
    )
