// The collections and their inputs
MATCH (concept:Concept)-[:IN]->(collection:Collection) WHERE collection.collection_id IS NOT NULL
MATCH (concept)-[:DESCRIBED_BY]->(:Passage)-[:FROM]->(input:Input)
RETURN collection.name AS collection, input.name AS input, count(DISTINCT concept) AS concepts
ORDER BY collection, input
