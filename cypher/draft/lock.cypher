// Held until the transaction ends, which Neo4j sees to even when the writer is killed.
MATCH (lock:RiddlegraphLock {collection_id: $collection})
SET lock.held = true
REMOVE lock.held
