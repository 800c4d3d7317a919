// The concepts that have a riddle of a kind at a difficulty or, unless $able, why each other has none.
MATCH (material:Material {collection_id: $collection})
WHERE (material['no_' + $difficulty] IS NULL) = $able
WITH material
WHERE material.kind = $kind AND material.since <= $version < coalesce(material.until, $version + 1)
RETURN collect([material.concept_id, material.name, material['no_' + $difficulty],
                $difficulty IN material.weak]) AS roster
