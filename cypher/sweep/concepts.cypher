// Concepts of a draft that was never published, and those that a published one retired.
MATCH (concept:Concept {collection_id: $collection})
WHERE concept.since > $version OR concept.until <= $version
CALL {
  WITH concept
  FOREACH (passage IN [(concept)-[:DESCRIBED_BY]->(own:Passage {collection_id: $collection}) | own] |
    DETACH DELETE passage)
  DETACH DELETE concept
} IN TRANSACTIONS OF 500 ROWS
