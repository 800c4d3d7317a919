// Published collections: all of them, or the one with this id. A restore changes the secret too.
MATCH (collection:Collection)
WHERE collection.collection_id IS NOT NULL AND collection.concept_count > 0
  AND ($collection IS NULL OR collection.collection_id = $collection)
MATCH (graph:Riddlegraph {id: 1})
RETURN collection {.*} AS collection, graph.secret AS secret
ORDER BY collection.name
