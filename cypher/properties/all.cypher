MATCH (property:Property {collection_id: $collection})
RETURN property.id, elementId(property), property.signature, property.vector
