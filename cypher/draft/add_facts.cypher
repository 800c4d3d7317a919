// Both ends exist and are known by element id, so nothing is looked up or merged.
UNWIND $rows AS row
MATCH (concept) WHERE elementId(concept) = row[0]
MATCH (property) WHERE elementId(property) = row[1]
FOREACH (_ IN CASE WHEN row[2] THEN [1] END |
  CREATE (concept)-[fact:HAS]->(property) SET fact = row[3])
FOREACH (_ IN CASE WHEN NOT row[2] THEN [1] END |
  CREATE (concept)-[fact:LACKS]->(property) SET fact = row[3])
