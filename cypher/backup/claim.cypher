// Take on the backup's format and key, and make way for its :Collection nodes.
MATCH (graph:Riddlegraph {id: 1})
SET graph.format = $format, graph.secret = $secret
WITH graph
MATCH (empty:Collection {concept_count: 0}) WHERE empty.collection_id IN $collections
DETACH DELETE empty
