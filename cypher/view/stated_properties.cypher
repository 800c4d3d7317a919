// Every property, with the concepts that state it and those that deny it.
MATCH (concept:Concept {collection_id: $collection})-[fact:HAS|LACKS]->(property)
WHERE concept.since <= $version < coalesce(concept.until, $version + 1)
RETURN property.text AS text, property.vector AS vector,
       collect(CASE type(fact) WHEN 'HAS' THEN concept.id END) AS having,
       collect(CASE type(fact) WHEN 'LACKS' THEN concept.id END) AS lacking
