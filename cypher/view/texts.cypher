MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN concept.id AS id, [(concept)-[:DESCRIBED_BY]->(passage) | passage.text] AS texts
