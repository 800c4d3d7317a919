MATCH (input:Input {collection_id: $collection})
WHERE EXISTS { (input)<-[:FROM]-()<-[:DESCRIBED_BY]-(concept) WHERE concept.until IS NULL }
RETURN input.name AS name ORDER BY name
