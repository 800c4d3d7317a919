// The one query behind a request for riddles. The revision is read last: if it still stands,
// no sweep can have removed what was read before it.
UNWIND $ids AS id
MATCH (material:Material {uid: $collection + $kind + id})
WHERE material.since <= $version < coalesce(material.until, $version + 1)
WITH collect([id, material.data]) AS materials
OPTIONAL MATCH (collection:Collection {collection_id: $collection})
RETURN materials, collection.revision AS revision
