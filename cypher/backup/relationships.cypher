MATCH (start:Collection|Concept|Property|Passage|Input|Material|Model)-[edge]->(end)
WHERE start.collection_id IN $collections
RETURN elementId(start), elementId(end), type(edge), properties(edge)
