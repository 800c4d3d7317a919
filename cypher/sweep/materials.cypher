MATCH (material:Material {collection_id: $collection})
WHERE material.since > $version OR material.until <= $version
CALL { WITH material DELETE material } IN TRANSACTIONS OF 2000 ROWS
