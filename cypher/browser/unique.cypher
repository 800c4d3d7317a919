// What makes a concept unique
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
MATCH path = (concept)-[:HAS]->(:TopicMarker)
RETURN path
