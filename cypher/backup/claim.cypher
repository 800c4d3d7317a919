// Take on the backup's format and key, and say whether anything here was sealed with the old key.
MATCH (graph:Riddlegraph {id: 1})
SET graph.format = $format, graph.secret = $secret
RETURN EXISTS {
  MATCH (node:Collection|Quiz) WHERE node.collection_id =~ '[0-9a-f]{16}'
} AS occupied
