UNWIND $rows AS row
MATCH (start)-[edge:IS_A|MADE_OF|SIMILAR_TO]->(end)
WHERE elementId(start) = row[0] AND type(edge) = $relation AND edge.until IS NULL
  AND elementId(end) = row[1] AND coalesce(edge.position, '') = coalesce(row[2], '')
SET edge.until = $version
