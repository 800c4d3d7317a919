MATCH (property:Property {collection_id: $collection})
RETURN elementId(property), property.id, property.signature, property.vector, property.appeal
