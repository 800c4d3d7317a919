// The properties that most concepts share
WITH $collection AS collection
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
MATCH (concept)-[:HAS]->()-[:IMPLIES*0..1]->(property)
WITH property, collect(DISTINCT concept.name) AS names WHERE size(names) > 1
RETURN property.text AS property, size(names) AS concepts, names[..10] AS such_as
ORDER BY concepts DESC, property LIMIT 50
