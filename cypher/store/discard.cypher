// All that a collection has, when it was never published: a failed restore leaves loose nodes.
MATCH (node:Concept|Property|Passage|Input|Material) WHERE node.collection_id = $collection
CALL { WITH node DETACH DELETE node } IN TRANSACTIONS OF 500 ROWS
