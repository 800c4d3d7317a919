// IMPLIES: whatever has the first property has the second. RESEMBLES: it may have.
UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[0]
MATCH (end) WHERE elementId(end) = row[1]
FOREACH (_ IN CASE WHEN row[2] THEN [1] END | CREATE (start)-[:IMPLIES]->(end))
FOREACH (_ IN CASE WHEN NOT row[2] THEN [1] END | CREATE (start)-[:RESEMBLES]->(end))
