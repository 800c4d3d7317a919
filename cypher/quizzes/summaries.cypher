// Every quiz, or those of one collection, without reading its riddles.
MATCH (quiz:Quiz)
WHERE quiz.collection_id IS NOT NULL AND ($collection IS NULL OR quiz.collection_id = $collection)
RETURN quiz.name AS name, quiz.collection AS collection, quiz.link IS NOT NULL AS published,
       COUNT { (quiz)-[:ASKS]->(riddle:Riddle) WHERE riddle.review <> 'rejected' } AS riddles,
       COUNT { (quiz)-[:ASKS]->(:Riddle {review: 'approved'}) } AS approved
ORDER BY toLower(name)
