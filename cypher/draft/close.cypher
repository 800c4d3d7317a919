// A collection with nothing in it does not exist.
MATCH (collection:Collection {collection_id: $collection}) WHERE collection.concept_count = 0
OPTIONAL MATCH (collection)-[:TRAINED]->(model:Model)
DETACH DELETE model, collection
