// What it takes to tell which passages are about one concept, and which have changed.
MATCH (concept:Concept {collection_id: $collection})-[:DESCRIBED_BY]->(passage:Passage)
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN passage.input, passage.key, passage.name, passage.aliases, passage.label,
       passage.fingerprint, concept.id
