// A concept joins its collection only when the draft is published.
UNWIND $rows AS row
CREATE (concept:Concept)
SET concept = row.concept, concept.collection_id = $collection, concept.since = $version
FOREACH (_ IN CASE row.label WHEN 'Exhibit' THEN [1] END | SET concept:Exhibit)
FOREACH (_ IN CASE row.label WHEN 'Character' THEN [1] END | SET concept:Character)
WITH concept, row
UNWIND row.passages AS entry
MATCH (input) WHERE elementId(input) = entry.input_node
CREATE (concept)-[:DESCRIBED_BY]->(passage:Passage)-[:FROM]->(input)
SET passage = entry.passage, passage.collection_id = $collection
RETURN DISTINCT concept.id AS id, elementId(concept) AS node
