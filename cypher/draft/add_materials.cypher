UNWIND $rows AS row
CREATE (material:Material)
SET material = row, material.collection_id = $collection, material.since = $version
