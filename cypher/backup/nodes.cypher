// The nodes of some collections. Locks and jobs belong to a running process, so they stay.
MATCH (node:Collection|Concept|Property|Passage|Input|Material|Model)
WHERE node.collection_id IN $collections
RETURN elementId(node), labels(node), properties(node)
