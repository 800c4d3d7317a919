// Collections whose first ingest is under way, or was killed.
MATCH (collection:Collection {concept_count: 0}) WHERE collection.collection_id =~ '[0-9a-f]{16}'
RETURN collection.name AS name
