// A concept, its facts and its nearest neighbours
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
WITH concept, COLLECT {
  MATCH path = (concept)-[edge:SIMILAR_TO|IS_A|MADE_OF]->(other) WHERE (other)-[:IN]->()
  RETURN path ORDER BY coalesce(edge.score, 2) DESC LIMIT 4
} AS neighbours, COLLECT {
  MATCH path = (concept)-[fact:HAS]->(:TopicMarker)
  RETURN path ORDER BY fact.salience DESC, fact.rank LIMIT 6
} AS markers, COLLECT {
  MATCH path = (concept)-[fact:HAS|LACKS]->(property)
  WHERE type(fact) = 'LACKS' OR NOT property:TopicMarker
  RETURN path ORDER BY type(fact), fact.rank LIMIT 5
} AS common
RETURN concept, neighbours, markers, common, COLLECT {
  UNWIND [path IN neighbours | nodes(path)[1]] AS other
  MATCH shared = (other)-[:HAS]->(property) WHERE property IN [path IN common | nodes(path)[1]]
  RETURN shared
} AS shared
