// The silence is measured by Neo4j's clock, as workers' clocks may differ.
MATCH (job:RiddlegraphJob {id: $id})
RETURN job.record AS record, duration.inSeconds(job.beat, datetime()).seconds AS silence
