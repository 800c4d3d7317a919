MATCH (job:RiddlegraphJob {id: $id})
SET job.record = $record, job.beat = datetime()
