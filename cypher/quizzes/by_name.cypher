// The quiz with a name, with its riddles in order.
MATCH (quiz:Quiz {name_id: $name_id})
OPTIONAL MATCH (quiz)-[asks:ASKS]->(riddle:Riddle)
WITH quiz, riddle ORDER BY asks.order
RETURN quiz {.*} AS quiz, collect(riddle {.*}) AS riddles
