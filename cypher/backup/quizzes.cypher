// Each quiz's nodes and relationships. Writing takes its lock, so no edit falls between the two.
MATCH (quiz:Quiz) WHERE quiz.collection_id =~ '[0-9a-f]{16}'
WITH quiz ORDER BY quiz.name_id
SET quiz.version = quiz.version + 0
WITH quiz
UNWIND [quiz] + [(quiz)-[:ASKS]->(riddle:Riddle) WHERE riddle.collection_id IS NOT NULL | riddle] AS node
RETURN [elementId(node), labels(node), properties(node)] AS node,
       [(node)-[edge]->(end) | [elementId(node), elementId(end), type(edge), properties(edge)]] AS edges
