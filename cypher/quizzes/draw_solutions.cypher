// Point riddles at the concepts that solve them: the answer by its key, as names repeat, and the
// other solutions by name.
MATCH (quiz:Quiz {name_id: $name_id})-[:ASKS]->(riddle:Riddle)
WITH quiz, riddle, $rows[riddle.id] AS row WHERE row IS NOT NULL
FOREACH (old IN [(riddle)-[edge:SOLVED_BY]->() | edge] | DELETE old)
WITH quiz, riddle, row
CALL {
  WITH quiz, row
  MATCH (:Passage {uid: quiz.collection_id + row.concept_id})<-[:DESCRIBED_BY]-(concept:Concept)
  RETURN concept
  UNION
  WITH quiz, row
  UNWIND row.others AS name
  MATCH (concept:Concept {collection_id: quiz.collection_id}) WHERE concept.name = name
  RETURN concept
}
WITH riddle, concept WHERE (concept)-[:IN]->(:Collection)
MERGE (riddle)-[:SOLVED_BY]->(concept)
