// Where each fact of a concept comes from
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
MATCH (concept)-[fact:HAS|LACKS]->(property)
MATCH (concept)-[:DESCRIBED_BY]->(passage {input: fact.input})
RETURN fact.clue AS clue, property:TopicMarker AS marker, fact.sentence AS sentence,
       passage.url AS url, passage.licence AS licence, fact.input AS input
ORDER BY input, fact.rank
