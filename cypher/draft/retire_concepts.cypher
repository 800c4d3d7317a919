UNWIND $rows AS id
MATCH (concept:Concept {uid: $collection + id}) WHERE concept.until IS NULL
SET concept.until = $version
