// The concepts that share a property, in any wording or by descent, with one that this draft
// adds, retires or moves in the hierarchy. Retired nodes and edges count as well as live ones.
UNWIND $ids AS id
MATCH (changed:Concept {uid: $collection + id})
CALL {
  WITH changed
  MATCH (changed)-[:IS_A*0..3]->(ancestor)
  WITH DISTINCT ancestor
  MATCH (ancestor)-[:HAS|LACKS]->()-[:IMPLIES|RESEMBLES*0..1]->(property)
  RETURN DISTINCT property AS touched
  UNION
  WITH changed
  MATCH (changed)<-[:IS_A*0..3]-(descendant)
  RETURN DISTINCT descendant AS touched
}
WITH DISTINCT touched
MATCH (touched)<-[:HAS|LACKS*0..1]-(concept:Concept) WHERE concept.until IS NULL
RETURN collect(DISTINCT concept.id) AS ids
