// Ends are given by element id, as reading a property of each would be most of the work.
MATCH (start:Concept {collection_id: $collection})
RETURN elementId(start),
       [(start)-[edge:IS_A|MADE_OF|SIMILAR_TO]->(end)
        WHERE edge.since IS NOT NULL AND edge.until IS NULL
        | [type(edge), elementId(end), edge.position, edge.score]]
