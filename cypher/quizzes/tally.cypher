// Add to a riddle's counters. Nothing else is kept of a play, so playing cannot grow the graph.
MATCH (:Quiz {name_id: $name_id})-[:ASKS]->(riddle:Riddle {id: $item})
SET riddle.solved = coalesce(riddle.solved, 0) + $solved,
    riddle.first_try = coalesce(riddle.first_try, 0) + $first_try,
    riddle.given_up = coalesce(riddle.given_up, 0) + $given_up,
    riddle.wrong_guesses = coalesce(riddle.wrong_guesses, 0) + $wrong_guesses,
    riddle.hints_taken = coalesce(riddle.hints_taken, 0) + $hints_taken
