// Record a finished migration. Of two first runs at once, the first one's secret stands.
MERGE (graph:Riddlegraph {id: 1})
ON CREATE SET graph.secret = $secret
SET graph.format = $format
