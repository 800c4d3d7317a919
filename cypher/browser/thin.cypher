// The concepts with the fewest topic markers
WITH $collection AS collection
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
RETURN concept.name AS concept,
       COUNT { (concept)-[:HAS]->(:TopicMarker) } AS markers,
       COUNT { (concept)-[:HAS|LACKS]->() } AS facts
ORDER BY markers, facts, concept LIMIT 50
