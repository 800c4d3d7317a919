// One type of relationship between concepts: all of them, or those that start at $ids.
CALL {
  MATCH (start:Concept {collection_id: $collection}) WHERE $ids IS NULL RETURN start
  UNION ALL
  UNWIND $ids AS id MATCH (start:Concept {uid: $collection + id}) RETURN start
}
WITH start WHERE start.since <= $version < coalesce(start.until, $version + 1)
RETURN start.id AS start,
       [(start)-[edge:IS_A|MADE_OF|SIMILAR_TO]->(end)
        WHERE type(edge) = $relation
          AND edge.since <= $version < coalesce(edge.until, $version + 1)
          AND end.since <= $version < coalesce(end.until, $version + 1)
        | [end.id, edge.position, edge.score]] AS edges
