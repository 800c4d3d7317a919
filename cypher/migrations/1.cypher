// Format 1. Every node that riddlegraph owns has a collection_id, or is the one :Riddlegraph node.
CREATE CONSTRAINT riddlegraph_graph IF NOT EXISTS
FOR (graph:Riddlegraph) REQUIRE graph.id IS UNIQUE;

CREATE CONSTRAINT riddlegraph_collection IF NOT EXISTS
FOR (collection:Collection) REQUIRE collection.collection_id IS UNIQUE;

CREATE CONSTRAINT riddlegraph_lock IF NOT EXISTS
FOR (lock:RiddlegraphLock) REQUIRE lock.collection_id IS UNIQUE;

CREATE INDEX riddlegraph_concepts IF NOT EXISTS FOR (concept:Concept) ON (concept.collection_id);

CREATE INDEX riddlegraph_concept IF NOT EXISTS FOR (concept:Concept) ON (concept.uid);

CREATE INDEX riddlegraph_passage IF NOT EXISTS FOR (passage:Passage) ON (passage.uid);

CREATE INDEX riddlegraph_inputs IF NOT EXISTS FOR (input:Input) ON (input.collection_id);

CREATE INDEX riddlegraph_properties IF NOT EXISTS
FOR (property:Property) ON (property.collection_id);

CREATE INDEX riddlegraph_materials IF NOT EXISTS
FOR (material:Material) ON (material.collection_id);

CREATE INDEX riddlegraph_material IF NOT EXISTS FOR (material:Material) ON (material.uid);

CREATE CONSTRAINT riddlegraph_quiz IF NOT EXISTS FOR (quiz:Quiz) REQUIRE quiz.name_id IS UNIQUE;

CREATE INDEX riddlegraph_quiz_link IF NOT EXISTS FOR (quiz:Quiz) ON (quiz.link);

CALL db.awaitIndexes()
