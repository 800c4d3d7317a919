// The transactions that are writing to a collection, but for the one that holds its lock.
SHOW TRANSACTIONS YIELD metaData
WHERE metaData.riddlegraph_collection = $id
RETURN count(*) AS count
