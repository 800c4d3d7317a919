MATCH (start:Collection|Concept|Property|Passage|Input|Material|Model|Quiz|Riddle)-[edge]->(end)
WHERE start.collection_id =~ '[0-9a-f]{16}'
RETURN elementId(start), elementId(end), type(edge), properties(edge)
