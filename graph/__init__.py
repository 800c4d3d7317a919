"""The nouns, their store in Neo4j, and the local server."""
