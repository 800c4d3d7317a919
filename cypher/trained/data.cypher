MATCH (:Collection {collection_id: $collection})-[:TRAINED]->(model:Model {name: $name})
RETURN model.data AS data
