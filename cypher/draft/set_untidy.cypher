MATCH (collection:Collection {collection_id: $collection})
SET collection.untidy = $untidy
