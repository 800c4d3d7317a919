MATCH (concept:Concept {collection_id: $collection}) WHERE concept.until IS NULL
RETURN elementId(concept), concept.record, concept.vector, concept.name_vector
