// The format that the graph is in, and the key that its riddle ids are sealed with.
MATCH (graph:Riddlegraph {id: 1})
RETURN graph.format AS format, graph.secret AS secret
