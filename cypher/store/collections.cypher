// Published collections: all of them, or the one with this id.
MATCH (collection:Collection)
WHERE collection.collection_id IS NOT NULL AND collection.concept_count > 0
  AND ($collection IS NULL OR collection.collection_id = $collection)
RETURN collection {.*} AS collection
ORDER BY collection.name
