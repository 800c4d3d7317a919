UNWIND $rows AS row
CREATE (property:Property {
  collection_id: $collection, since: $version,
  id: row[0], text: row[1], signature: row[2], vector: row[3], appeal: row[4]
})
RETURN row[0] AS id, elementId(property) AS node
