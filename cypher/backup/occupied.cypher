// Whether anything here was sealed with this graph's key, which a restore replaces.
RETURN EXISTS {
  MATCH (node:Collection|Quiz)
  WHERE node.collection_id =~ '[0-9a-f]{16}' AND (node:Quiz OR node.concept_count > 0)
} AS occupied
