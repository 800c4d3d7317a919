// A row is a passage. Both ends of each fact are known by element id, so nothing is looked up or
// merged, and naming the properties is a fifth quicker than setting them from a map.
UNWIND $rows AS row
MATCH (concept) WHERE elementId(concept) = row[0]
UNWIND row[2] AS fact
MATCH (property) WHERE elementId(property) = fact[0]
FOREACH (_ IN CASE WHEN fact[2] THEN [1] END |
  CREATE (concept)-[:HAS {
    input: row[1], rank: fact[1], clue: fact[3], opposite: fact[4], sentence: fact[5],
    category: fact[6], attribute: fact[7], sole: fact[8], heritable: fact[9], salience: fact[10],
    url: fact[11], licence: fact[12]
  }]->(property))
FOREACH (_ IN CASE WHEN NOT fact[2] THEN [1] END |
  CREATE (concept)-[:LACKS {
    input: row[1], rank: fact[1], clue: fact[3], opposite: fact[4], sentence: fact[5],
    category: fact[6], attribute: fact[7], sole: fact[8], heritable: fact[9], salience: fact[10],
    url: fact[11], licence: fact[12]
  }]->(property))
