MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN concept.record AS record
ORDER BY concept.uid
