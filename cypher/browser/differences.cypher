// What tells two concepts apart
WITH $collection AS collection, $concept AS name, $other AS other_name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
MATCH (other:Concept)-[:IN]->(:Collection {name: collection})
WHERE other_name IN [other.name, other.key]
UNWIND [[concept, other], [other, concept]] AS pair
WITH pair[0] AS one, pair[1] AS rival
MATCH (one)-[fact:HAS]->(property)
WHERE NOT (rival)-[:HAS]->()-[:IMPLIES|RESEMBLES*0..1]->(property)
RETURN DISTINCT one.name AS concept, fact.clue AS clue,
       CASE WHEN (rival)-[:LACKS]->(property) THEN 'denies it' ELSE 'is silent' END AS the_other
ORDER BY concept, the_other, clue
