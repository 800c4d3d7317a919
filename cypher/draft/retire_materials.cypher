UNWIND $rows AS id
UNWIND $kinds AS kind
MATCH (material:Material {uid: $collection + kind + id}) WHERE material.until IS NULL
SET material.until = $version
