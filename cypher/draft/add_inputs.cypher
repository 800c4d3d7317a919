UNWIND $rows AS name
MERGE (input:Input {collection_id: $collection, name: name})
RETURN name, elementId(input) AS node
