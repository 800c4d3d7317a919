// The uniqueness query. A concept fits a property if it states it, in any wording, or inherits it
// and does not deny it. A topic marker is a property that one concept fits and no other may fit.
UNWIND $nodes AS node
MATCH (property) WHERE elementId(property) = node
WITH property,
     [(property)<-[:LACKS]-(concept) WHERE concept.until IS NULL | concept.id] AS denying
CALL {
  WITH property, denying
  MATCH (property)<-[:IMPLIES*0..1]-()<-[fact:HAS]-(holder) WHERE holder.until IS NULL
  MATCH path = (holder)<-[:IS_A*0..3]-(concept)
  WHERE (length(path) = 0 OR fact.heritable AND NOT concept.id IN denying)
    AND all(step IN nodes(path) WHERE step.until IS NULL)
    AND all(step IN relationships(path) WHERE step.until IS NULL)
  RETURN collect(DISTINCT concept.id) AS fitting
}
CALL {
  WITH property
  MATCH (property)<-[:RESEMBLES]-()<-[:HAS]-(concept) WHERE concept.until IS NULL
  RETURN collect(DISTINCT concept.id) AS resembling
}
RETURN property.id AS id, fitting, resembling, denying, property:TopicMarker AS labelled,
       size(fitting) = 1 AND all(other IN resembling WHERE other = fitting[0]) AS marker
