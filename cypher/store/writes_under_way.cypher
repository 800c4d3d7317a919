// The transactions that are writing to a collection, but for the one that holds its lock.
// A restore writes to them all.
SHOW TRANSACTIONS YIELD metaData
WHERE metaData.riddlegraph_collection IN [$id, '*']
RETURN count(*) AS count
