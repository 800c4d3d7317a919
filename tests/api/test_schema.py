from graphql import (
    GraphQLEnumType,
    build_schema,
    find_breaking_changes,
    find_dangerous_changes,
    is_introspection_type,
)

from riddlegraph.api.schema import SCHEMA_FILE, schema

CORE = """
type Query {
  riddles(collection: String!, concepts: [String!], kind: Kind, difficulty: Difficulty! = EASY,
          count: Int! = 10, choices: Int, seed: Int, exclude: [ID!]): RiddleBatch!
  riddle(id: ID!): Riddle
  solve(collection: String!, text: String!): [Solution!]!
}
enum Kind { CONCEPT CLOZE CHARACTER }
enum Difficulty { EASY MEDIUM HARD }
type RiddleBatch { requested: Int!  riddles: [Riddle!]!  skipped: [Skipped!] }
type Skipped { concept: String!  reason: String! }
type Riddle {
  id: ID!  kind: Kind!  difficulty: Difficulty!
  text: String!  clues: [Clue!]!  hints: [String!]  choices: [String!]!
  answer: String  solutions: [String!]
}
type Clue { text: String!  negated: Boolean!  source: Citation }
type Citation { sentence: String!  url: String  licence: String }
type Solution { name: String!  score: Float! }
"""


def test_the_committed_schema_is_current():
    assert SCHEMA_FILE.read_text("utf-8") == f"{schema}\n", "python -m riddlegraph.api.schema"


def test_clients_of_the_core_schema_keep_working():
    core, ours = build_schema(CORE), build_schema(str(schema))
    assert find_breaking_changes(core, ours) == []
    assert {c.type.name for c in find_dangerous_changes(core, ours)} == {"OPTIONAL_ARG_ADDED"}


def test_every_type_field_argument_and_value_is_described():
    parts = {}
    for name, named in build_schema(str(schema)).type_map.items():
        if not is_introspection_type(named) and name != "Upload":
            parts[name] = named
            members = named.values if isinstance(named, GraphQLEnumType) else {}
            for member_name, member in getattr(named, "fields", members).items():
                parts[f"{name}.{member_name}"] = member
                for argument_name, argument in getattr(member, "args", {}).items():
                    parts[f"{name}.{member_name}({argument_name})"] = argument
    assert {"Query.riddles(seed)", "Kind.CLOZE", "OptionValue.name"} <= parts.keys()
    assert [name for name, part in parts.items() if not part.description] == []
