// Each input's passage on each concept, with the facts that it states.
UNWIND $ids AS id
MATCH (concept:Concept {uid: $collection + id})-[:DESCRIBED_BY]->(passage:Passage)
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN id, passage {.input, .fingerprint, .text, .record} AS passage,
       [(concept)-[fact:HAS|LACKS {input: passage.input}]->() |
        [fact.rank, type(fact) = 'HAS', fact.clue, fact.opposite, fact.sentence, fact.category,
         fact.attribute, fact.sole, fact.heritable, fact.salience, fact.url,
         fact.licence]] AS facts
ORDER BY id, size(passage.text) DESC, passage.fingerprint
