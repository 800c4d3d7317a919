// What an unpublished draft retired stays in force.
CALL {
  MATCH (node:Concept {collection_id: $collection}) RETURN node
  UNION ALL
  MATCH (node:Material {collection_id: $collection}) RETURN node
}
WITH node WHERE node.until > $version
CALL { WITH node REMOVE node.until } IN TRANSACTIONS OF 10000 ROWS
