// The switch. Following :IN from the collection gives the old version or the new, never a draft.
MATCH (collection:Collection {collection_id: $collection})
SET collection += $header, collection.version = $version
WITH collection
CALL {
  WITH collection
  MATCH (concept:Concept)-[membership:IN]->(collection) WHERE concept.until = $version
  DELETE membership
}
CALL {
  WITH collection
  MATCH (concept:Concept {collection_id: $collection})
  WHERE concept.since = $version AND concept.until IS NULL
  CREATE (concept)-[:IN]->(collection)
}
CALL {
  UNWIND $now_markers AS node
  MATCH (property) WHERE elementId(property) = node
  SET property:TopicMarker
}
CALL {
  UNWIND $now_common AS node
  MATCH (property) WHERE elementId(property) = node
  REMOVE property:TopicMarker
}
