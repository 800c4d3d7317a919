MATCH (:Concept {collection_id: $collection})-[edge:IS_A|MADE_OF|SIMILAR_TO]->()
WHERE edge.since > $version OR edge.until IS NOT NULL
CALL {
  WITH edge
  WITH edge, edge.since <= $version < edge.until AS revived
  FOREACH (_ IN CASE WHEN revived THEN [1] END | REMOVE edge.until)
  FOREACH (_ IN CASE WHEN revived THEN [] ELSE [1] END | DELETE edge)
} IN TRANSACTIONS OF 10000 ROWS
