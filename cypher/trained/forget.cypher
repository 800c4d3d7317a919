MATCH (:Collection {collection_id: $collection})-[:TRAINED]->(model:Model {name: $name})
DETACH DELETE model
RETURN count(model) AS forgotten
