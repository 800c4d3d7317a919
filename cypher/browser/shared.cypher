// What two concepts share
WITH $collection AS collection, $concept AS name, $other AS other_name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
MATCH (other:Concept)-[:IN]->(:Collection {name: collection})
WHERE other_name IN [other.name, other.key]
MATCH path = (concept)-[:HAS]->()-[:IMPLIES*0..1]->(:Property)<-[:IMPLIES*0..1]-()<-[:HAS]-(other)
RETURN path
