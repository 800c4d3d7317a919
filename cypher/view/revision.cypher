MATCH (collection:Collection {collection_id: $collection})
RETURN collection.revision AS revision
