CALL {
  MATCH (node:Property {collection_id: $collection})
  WHERE NOT (node)<-[:HAS]-() AND NOT (node)<-[:LACKS]-()
  RETURN node
  UNION ALL
  MATCH (node:Input {collection_id: $collection}) WHERE NOT (node)<-[:FROM]-()
  RETURN node
}
CALL { WITH node DETACH DELETE node } IN TRANSACTIONS OF 2000 ROWS
