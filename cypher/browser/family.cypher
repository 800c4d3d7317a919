// What a concept is a kind of or made of, and the reverse
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
OPTIONAL MATCH above = (concept)-[:IS_A|MADE_OF*1..4]->()
WHERE all(step IN nodes(above) WHERE (step)-[:IN]->())
WITH concept, collect(above) AS above
OPTIONAL MATCH below = (concept)<-[:IS_A|MADE_OF]-(other) WHERE (other)-[:IN]->()
RETURN concept, above, collect(below)[..30] AS below
