UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[0]
MATCH (end) WHERE elementId(end) = row[1]
FOREACH (_ IN CASE $relation WHEN 'IS_A' THEN [1] END |
  CREATE (start)-[:IS_A {since: $version}]->(end))
FOREACH (_ IN CASE $relation WHEN 'MADE_OF' THEN [1] END |
  CREATE (start)-[:MADE_OF {since: $version, position: row[2]}]->(end))
FOREACH (_ IN CASE $relation WHEN 'SIMILAR_TO' THEN [1] END |
  CREATE (start)-[:SIMILAR_TO {since: $version, score: row[3]}]->(end))
