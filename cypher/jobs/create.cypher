// Record a new job, and forget those that were last heard of a day ago.
CREATE (:RiddlegraphJob {id: $id, collection_id: $collection, record: $record, beat: datetime()})
WITH 1 AS _
MATCH (old:RiddlegraphJob) WHERE old.beat < datetime() - duration('P1D')
DELETE old
