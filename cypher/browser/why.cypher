// Why a quiz riddle has this answer
WITH $collection AS collection, $concept AS name
MATCH (concept:Concept)-[:IN]->(:Collection {name: collection})
WHERE name IN [concept.name, concept.key]
MATCH (:Quiz)-[:ASKS]->(riddle:Riddle)-[solved:SOLVED_BY]->(concept)
OPTIONAL MATCH stated = (concept)-[:IS_A*0..3]->()-[fact:HAS|LACKS]->(property)
WHERE fact.clue IN riddle.clues
// Each clue's other holders: the answer is what all the clues have in common.
OPTIONAL MATCH rivalled = (property)<-[:IMPLIES*0..1]-()<-[:HAS]-(rival)
WHERE rival <> concept AND (rival)-[:IN]->()
RETURN riddle, solved, concept, stated, collect(rivalled)[..8] AS rivals
