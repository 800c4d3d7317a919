// Write a quiz and its changed riddles, unless someone else has saved it since it was read.
// A new quiz has read version 0, and a deleted one is not brought back.
FOREACH (_ IN CASE WHEN $version = 0 THEN [1] END |
  MERGE (new:Quiz {name_id: $name_id})
  ON CREATE SET new.id = $quiz.id, new.version = 0)
WITH 1 AS _
MATCH (quiz:Quiz {name_id: $name_id})
// Writing takes the node's lock, so the version that is compared next cannot change.
SET quiz.version = quiz.version + 0
WITH quiz WHERE quiz.id = $quiz.id AND quiz.version = $version
SET quiz += $quiz, quiz.version = $version + 1
WITH quiz
CALL {
  WITH quiz
  MATCH (quiz)-[asks:ASKS]->(riddle:Riddle)
  WITH asks, riddle, $changed[riddle.id] AS row WHERE row IS NOT NULL
  SET asks.order = row.order, riddle += row.riddle
}
FOREACH (row IN $added |
  CREATE (quiz)-[:ASKS {order: row.order}]->(riddle:Riddle {collection_id: quiz.collection_id})
  SET riddle += row.riddle)
RETURN quiz.version AS version
