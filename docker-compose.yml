# Neo4j and the API. Set NEO4J_PASSWORD and RIDDLEGRAPH_TOKEN first; see docs/deployment.md.
name: riddlegraph

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      # Browser calls outside hosts even with telemetry off; only a content policy stops it.
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval';
        style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:;
        worker-src 'self' blob:; connect-src 'self' ws://localhost:7687 ws://127.0.0.1:7687;
        frame-ancestors 'none'
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 1g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
      - neo4j-logs:/logs
    healthcheck:
      # Set for this command only: the image takes every NEO4J_ variable for a setting.
      test:
        - CMD-SHELL
        - NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"
      interval: 15s
      timeout: 15s
      retries: 5
      start_period: 90s

  api:
    build: . # The image has its own health check.
    restart: unless-stopped
    init: true
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
      RIDDLEGRAPH_TOKEN: ${RIDDLEGRAPH_TOKEN:?choose a long random token for the editor}
      RIDDLEGRAPH_BASE_URL: ${RIDDLEGRAPH_BASE_URL:-http://127.0.0.1:8000}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - api-data:/data
      - api-cache:/cache
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  api-cache:
  api-data:
  neo4j-data:
  neo4j-logs:
