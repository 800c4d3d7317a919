// The quiz that is published under a link, with all its riddles in order, or only the one named.
MATCH (quiz:Quiz {link: $link}) WHERE quiz.collection_id IS NOT NULL
OPTIONAL MATCH (quiz)-[asks:ASKS]->(riddle:Riddle) WHERE $item IS NULL OR riddle.id = $item
WITH quiz, riddle ORDER BY asks.order
RETURN quiz {.*} AS quiz, collect(riddle {.*}) AS riddles
