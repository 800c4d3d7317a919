// Every node that riddlegraph owns. Locks and jobs belong to a running process, so they stay.
MATCH (node:Collection|Concept|Property|Passage|Input|Material|Model|Quiz|Riddle)
WHERE node.collection_id =~ '[0-9a-f]{16}'
RETURN elementId(node), labels(node), properties(node)
