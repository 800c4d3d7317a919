MATCH (:Collection {collection_id: $collection})-[:TRAINED]->(model:Model {name: $name})
RETURN model.revision AS revision
