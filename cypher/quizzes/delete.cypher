// A quiz and its riddles, unless someone else has saved it since it was read.
MATCH (quiz:Quiz {name_id: $name_id})
SET quiz.version = quiz.version + 0
WITH quiz WHERE quiz.id = $id AND quiz.version = $version
FOREACH (riddle IN [(quiz)-[:ASKS]->(own:Riddle) | own] | DETACH DELETE riddle)
DETACH DELETE quiz
RETURN 1 AS deleted
