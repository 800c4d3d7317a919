MERGE (:RiddlegraphLock {collection_id: $collection})
