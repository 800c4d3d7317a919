MATCH (material:Material {collection_id: $collection})
WHERE material.kind = $kind AND material.until IS NULL
RETURN material.concept_id AS id, material.fingerprint AS fingerprint
