// `untidy` is set while there may be something to sweep.
MERGE (collection:Collection {collection_id: $collection})
ON CREATE SET collection.name = $name, collection.version = 0, collection.concept_count = 0
RETURN collection {.*} AS collection
