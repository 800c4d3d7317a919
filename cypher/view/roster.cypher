// Every concept that has material of a kind, and why it has no riddle at a difficulty, if so.
MATCH (material:Material {collection_id: $collection})
WHERE material.kind = $kind
  AND material.since <= $version < coalesce(material.until, $version + 1)
WITH material ORDER BY material.concept_id
RETURN collect([material.concept_id, material.name, material['no_' + $difficulty],
                $difficulty IN material.weak]) AS roster
