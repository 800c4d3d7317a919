// The concepts that are most easily confused
WITH $collection AS collection
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
MATCH path = (concept)-[similar:SIMILAR_TO]->(other)
WHERE concept.id < other.id AND (other)-[:IN]->()
RETURN path ORDER BY similar.score DESC LIMIT 40
