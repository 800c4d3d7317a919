// A concept, its facts and its nearest neighbours
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
CALL {
  WITH concept
  MATCH path = (concept)-[fact:HAS|LACKS]->(:Property)
  RETURN path ORDER BY fact.salience DESC, fact.rank LIMIT 14
  UNION
  WITH concept
  MATCH path = (concept)-[edge:SIMILAR_TO|IS_A|MADE_OF]->(other)
  WHERE (other)-[:IN]->()
  RETURN path ORDER BY coalesce(edge.score, 2) DESC LIMIT 5
  UNION
  WITH concept
  MATCH path = (concept) RETURN path
}
RETURN path
