// `names` holds a concept's name, forms and aliases, folded to lower case.
MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
  AND any(name IN concept.names WHERE name IN $names)
RETURN concept.record AS record
ORDER BY concept.uid
