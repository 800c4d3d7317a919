// The facts by which other concepts can be told from this one: what it is, its records, its
// one-valued attributes, and bare qualities such as "I am nocturnal."
MATCH (concept:Concept {collection_id: $collection})-[fact:HAS]->()
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
  AND (fact.rank = 0 OR fact.sole OR fact.attribute IS NOT NULL OR fact.category IS NOT NULL
       OR fact.clue STARTS WITH 'I am ' AND size(fact.clue) < 32)
MATCH (concept)-[:DESCRIBED_BY]->(passage {input: fact.input})
RETURN concept.id AS id, passage.url AS url, passage.licence AS licence,
       [true, fact.clue, fact.opposite, fact.sentence, fact.category, fact.attribute, fact.sole,
        fact.heritable, fact.salience, fact.url, fact.licence] AS landmark
ORDER BY id, size(passage.text) DESC, passage.fingerprint, fact.rank
