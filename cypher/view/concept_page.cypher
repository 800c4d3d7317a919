// One page in order of name, after the last concept of the page before.
MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
  AND any(name IN concept.names WHERE name CONTAINS $search)
WITH concept ORDER BY concept.names[0], concept.uid
WITH collect(concept) AS found
WITH size(found) AS total,
     [concept IN found
      WHERE concept.names[0] > $after_name
         OR concept.names[0] = $after_name AND concept.uid > $collection + $after_id] AS rest
RETURN total, [concept IN rest[..$limit] | concept.record] AS records
