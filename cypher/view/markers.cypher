UNWIND $ids AS id
MATCH (concept:Concept {uid: $collection + id})
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN id, [(concept)-[:HAS]->(marker:TopicMarker) | marker.id] AS markers
