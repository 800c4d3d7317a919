// A trained model hangs on its collection, and goes when the collection does.
MATCH (collection:Collection {collection_id: $collection})
MERGE (collection)-[:TRAINED]->(model:Model {collection_id: $collection, name: $name})
SET model.data = $data, model.revision = $revision
RETURN count(model) AS stored
