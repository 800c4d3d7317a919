// Which concepts state these clues
WITH $collection AS collection, $clues AS clues
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
MATCH (concept)-[:HAS]->()-[:IMPLIES*0..1]->(property) WHERE property.text IN clues
WITH concept, clues, collect(DISTINCT property.text) AS stated
RETURN concept.name AS concept, size(stated) = size(clues) AS fits_all, stated
ORDER BY size(stated) DESC, concept LIMIT 50
