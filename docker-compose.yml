# Erstwhile on Neo4j; see docs/deployment.md. Put NEO4J_PASSWORD in .env, then:
#   docker compose run --rm --no-deps erstwhile keys create --role admin
#   docker compose up -d
name: erstwhile

services:
  erstwhile:
    build: .
    environment:
      ERSTWHILE_STORE: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD in .env, to at least 8 characters with no slash}
      # These are passed on only if they are set.
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      ERSTWHILE_MODEL:
      ERSTWHILE_EMBEDDER:
      ERSTWHILE_OIDC_ISSUER:
      ERSTWHILE_OIDC_AUDIENCE:
      ERSTWHILE_OIDC_ROLE_CLAIM:
      ERSTWHILE_OIDC_GROUPS_CLAIM:
      ERSTWHILE_OIDC_NAME_CLAIM:
    # Keys travel in the clear, so reach it from other machines through a proxy that has TLS.
    ports: ["127.0.0.1:${ERSTWHILE_PORT:-4000}:4000"]
    volumes: ["erstwhile-data:/data"]
    depends_on:
      neo4j:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD in .env, to at least 8 characters with no slash}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-1g}
    ports: ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]
    volumes: ["neo4j-data:/data", "neo4j-logs:/logs"]
    healthcheck:
      test: [CMD-SHELL, 'NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell -u neo4j "RETURN 1"']
      interval: 15s
      timeout: 15s
      retries: 5
      start_period: 90s
    stop_grace_period: 1m
    restart: unless-stopped

volumes:
  erstwhile-data:
  neo4j-data:
  neo4j-logs:
