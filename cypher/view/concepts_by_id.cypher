// A concept is found by the key of any of its passages, so an id outlives a merge.
UNWIND $ids AS id
MATCH (:Passage {uid: $collection + id})<-[:DESCRIBED_BY]-(concept:Concept)
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN DISTINCT id, concept.record AS record
