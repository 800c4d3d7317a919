MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
  AND concept.vector IS NOT NULL
RETURN concept.id AS id, concept[$of] AS vector
ORDER BY id
